package pattern

import (
	"bytes"
	"iter"
	"strconv"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
)

// The body of RLE and of MCell is runs: an optional count, then b or . for dead
// cells, o or A for live ones, or $ for the end of a row. ! ends the pattern.
// A to X are states 1 to 24, and a prefix from p to y adds 24 for each step: pA is 25.

const lettersPerPrefix = 'X' - 'A' + 1

// hasLetters reports whether a rule's files are written with a letter for each state.
func hasLetters(rule life.Rule) bool { return rule.States() > 2 || rule.Family() == life.Tabled }

// hasLetters reports whether B, O and X are states in some runs, and not two-state RLE typed in capitals.
func (d *draft) hasLetters(runs []byte) bool {
	if d.written != nil {
		return d.written.States() > 2
	}
	runs, _, _ = bytes.Cut(runs, []byte("!"))
	runs, _, _ = bytes.Cut(runs, []byte("#"))
	return hasAny(runs, ".ACDEF") && !hasAny(runs, "bo") || d.Rule.States() > 2 && !hasAny(runs, "O")
}

const (
	runAlphabet   = "0123456789bo$!.ABOx"
	stateAlphabet = "0123456789$.ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy"
)

// looksLikeRuns reports whether a line is RLE without a header. It allows for a
// stray character, so that the line is refused instead of passed over as prose.
func looksLikeRuns(line []byte) bool {
	const mostly = 0.8
	runs, _, ended := bytes.Cut(line, []byte("!"))
	if fraction(runs, stateAlphabet) == 1 && hasAny(runs, "$") && !hasAny(runs, " ") && fraction(runs, "0123456789$.") < 1 {
		return true
	}
	if fraction(runs, runAlphabet) < mostly || !bytes.ContainsAny(runs, "oOA") {
		return false
	}
	return bytes.ContainsAny(runs, "$23456789") || ended && fraction(runs, "01bo") == 1
}

// A runDecoder draws runs. It gathers short ones in a word, since a soup has millions.
type runDecoder struct {
	*draft
	left, top int64
	x, y      int64  // from left and top
	count     int64  // the digits so far, which a line end may interrupt
	wordX     int64  // where word starts
	word      uint64 // cells not yet drawn

	lettered    bool // every capital is a state
	firstPrefix byte // of the ten that can come before one
	prefixed    int  // what the last prefix adds to the next state
}

const wordSize = 64

func newRunDecoder(d *draft, left, top int64) *runDecoder {
	return &runDecoder{draft: d, left: left, top: top, firstPrefix: 'p'}
}

// draw returns the index of the ! or of the error that stopped it, or else the length of text.
func (r *runDecoder) draw(text []byte) (end int, err error) {
	for i := 0; i < len(text); i++ {
		taken := 0
		if r.firstPrefix == 'p' { // in MCell, b is a prefix
			taken = r.drawPlain(text[i:])
		}
		if i += taken; i == len(text) {
			break
		}
		if err := r.work.Add(taken + 1); err != nil {
			return i, err
		}
		switch c := text[i]; c {
		case ' ', '\t', '\n':
		case '#':
			comment, _, _ := bytes.Cut(text[i:], []byte("\n"))
			i += len(comment)
		case '!':
			return i, r.flush()
		default:
			if err := r.drawOther(text[i:]); err != nil {
				return i, err
			}
		}
	}
	return len(text), r.flush()
}

// drawPlain is the inner loop. It takes digits, b and o while they stay within
// the word, and returns how many bytes that was. In a soup nothing predicts
// whether a digit or a letter comes next, so masks choose between them, not branches.
func (r *runDecoder) drawPlain(text []byte) (taken int) {
	const plain = 1<<10 - 1 | 1<<('b'-'0') | 1<<('o'-'0') // as bits, counting from '0'
	used, count, word := uint64(r.x-r.wordX), uint64(r.count), r.word
	for ; taken < len(text); taken++ {
		c := uint64(text[taken] - '0')
		ifDigit := uint64((int64(c) - 10) >> 63)
		run := (count + (count-1)>>63) &^ ifDigit // no count means 1
		if c|(used+run)|count >= wordSize || uint64(plain)>>(c%wordSize)&1 == 0 {
			if text[taken] == '\n' {
				continue
			}
			break
		}
		alive := c & 1 // o is odd and b is even; a digit has no run
		word |= (alive<<(run%wordSize) - alive) << (used % wordSize)
		used, count = used+run, (count*10+c)&ifDigit
	}
	r.x, r.count, r.word = r.wordX+int64(used), int64(count), word
	return taken
}

// drawOther takes the first character of text, whatever it is.
func (r *runDecoder) drawOther(text []byte) error {
	c := text[0]
	if c >= '0' && c <= '9' {
		if r.count = r.count*10 + int64(c-'0'); r.count > maxExtent {
			return fault.New(fault.TooLarge, "a count is past the limit of %d", maxExtent)
		}
		return nil
	}
	if r.isPrefix(text) {
		r.prefixed = int(c-r.firstPrefix+1) * lettersPerPrefix
		return nil
	}
	run := max(r.count, 1)
	r.count = 0
	if err := r.flush(); err != nil {
		return err
	}
	if c == '$' {
		r.x, r.y = 0, r.y+run
	} else {
		state, err := r.stateOf(text)
		if r.prefixed = 0; err == nil && state > 0 {
			err = r.drawRun(r.left+r.x, r.top+r.y, run, state)
		}
		if err != nil {
			return err
		}
		r.x += run
	}
	if r.wordX = r.x; max(r.x, r.y) > maxExtent {
		return tooWide()
	}
	return nil
}

func isStateLetter(c byte) bool { return c >= 'A' && c <= 'X' }

// isPrefix allows for a line end between a prefix and its letter.
func (r *runDecoder) isPrefix(text []byte) bool {
	const prefixes = 10
	if text[0]-r.firstPrefix >= prefixes {
		return false
	}
	after := text[1:]
	if r.lettered {
		after = bytes.TrimLeft(after, " \t\n")
	}
	return len(after) > 0 && isStateLetter(after[0])
}

func (r *runDecoder) stateOf(text []byte) (int, error) {
	switch c := text[0]; {
	case isStateLetter(c) && (r.lettered || r.prefixed > 0 || c != 'B' && c != 'O' && c != 'X'):
		return r.prefixed + int(c-'A') + 1, nil
	case c == 'b' || c == '.' || c == 'B':
		return 0, nil
	case c >= 'o' && c <= 'z' || c == 'O' || c == 'X': // old files mark some live cells with other letters
		return 1, nil
	}
	return 0, strayCharacter(text, "RLE")
}

func (r *runDecoder) flush() error {
	word := r.word
	r.word = 0
	return r.drawRow(r.left+r.wordX, r.top+r.y, word)
}

// writeRuns writes runs that start at or after (0, 0).
func writeRuns(out *output, runs iter.Seq2[life.Run, life.State], lettered bool) {
	const lineLength = 70
	var line []byte
	put := func(count int64, prefix, tag byte) {
		if count == 0 {
			return
		}
		start := len(line)
		if count > 1 {
			line = strconv.AppendInt(line, count, 10)
		}
		if prefix >= 'p' {
			line = append(line, prefix)
		}
		if line = append(line, tag); len(line) > lineLength {
			out.line(line[:start])
			line = append(line[:0], line[start:]...)
		}
	}
	var x, y int64
	for run, state := range runs {
		if run.Y > y {
			put(run.Y-y, 0, '$')
			x, y = 0, run.Y
		}
		if lettered {
			put(run.X-x, 0, '.')
			put(run.Length, 'p'-1+(state-1)/lettersPerPrefix, 'A'+(state-1)%lettersPerPrefix)
		} else {
			put(run.X-x, 0, 'b')
			put(run.Length, 0, 'o')
		}
		if x = run.X + run.Length; out.err != nil {
			return
		}
	}
	put(1, 0, '!')
	out.line(line)
}
