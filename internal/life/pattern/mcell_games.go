package pattern

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/life/ruletable"
)

// The game "Rules table" has three settings, and then for each state what it becomes beside 0 to 9 firing cells.
const (
	mcellSettings, mcellCounts = 3, 10
	mostMCellRuleBytes         = len("255,") * (mcellSettings + mcellCounts*life.MaxStates)

	mcellWireWorld = "1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3"
)

// translateMCellRule returns our spelling of a rule in one of MCell's games, and its table if it needs one.
func translateMCellRule(game, rule string) (spelling string, table *life.Table, err error) {
	switch strings.ToLower(game) {
	case "life":
		return cmp.Or(rule, "23/3"), nil, nil
	case "generations", "larger than life":
		return rule, nil, nil
	case "vote for life":
		return translateVote(rule), nil, nil
	case "rules table":
		if rule == mcellWireWorld {
			return "WireWorld", nil, nil
		}
		if table, err = translateRulesTable(rule); err != nil {
			return "", nil, err
		}
		return table.Name, table, nil
	}
	return "", nil, invalid("MCell's game %.40q, with rule %.60q, is not supported: "+
		"only Life, Vote for Life, Generations, Larger than Life and Rules table are", game, rule)
}

// translateVote takes the totals, with the cell itself, at which a cell is alive.
func translateVote(totals string) string {
	birth, survival := strings.ReplaceAll(totals, "9", ""), ""
	for _, total := range strings.ReplaceAll(totals, "0", "") {
		survival += string(total - 1)
	}
	return "B" + birth + "/S" + survival
}

func translateRulesTable(rule string) (*life.Table, error) {
	var numbers []int
	states := 2
	for word := range strings.SplitSeq(strings.Trim(rule, ","), ",") {
		number, err := strconv.ParseUint(strings.TrimSpace(word), 10, 8)
		if err != nil {
			return nil, invalid("%.20q is not a state in MCell's rules table", word)
		}
		if numbers = append(numbers, int(number)); len(numbers) > mcellSettings {
			states = max(states, int(number)+1, (len(numbers)-mcellSettings+mcellCounts-1)/mcellCounts)
		}
	}
	numbers = append(numbers, make([]int, mcellSettings+mcellCounts*states)...) // zeros at the end are left out
	neighbourhood, neighbours := "Moore", 8
	if numbers[0] == 2 {
		neighbourhood, neighbours = "vonNeumann", 4
	}
	fires := func(state int) bool { return state == 1 || state%2 == 1 && numbers[2] == 1 }
	lists := map[bool]string{}
	for state := range states {
		lists[fires(state)] += "," + strconv.Itoa(state)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "@RULE MCell-%08x\n@TABLE\nn_states:%d\nneighborhood:%s\nsymmetries:permute\n", crc32.ChecksumIEEE([]byte(rule)), states, neighbourhood)
	for i := range neighbours {
		fmt.Fprintf(&text, "var on%d={%s}\nvar off%[1]d={%[3]s}\n", i, lists[true][1:], lists[false][1:])
	}
	for state := range states {
		outcomes := numbers[mcellSettings+mcellCounts*state:]
		if numbers[1] == 1 && fires(state) { // the cell counts itself
			outcomes = outcomes[1:]
		}
		for firing := range neighbours + 1 {
			fmt.Fprint(&text, state)
			for i := range neighbours {
				fmt.Fprintf(&text, ",%s%d", map[bool]string{true: "on", false: "off"}[i < firing], i)
			}
			fmt.Fprintf(&text, ",%d\n", outcomes[firing])
		}
	}
	return ruletable.Parse(text.String())
}
