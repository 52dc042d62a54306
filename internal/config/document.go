package config

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"

	"github.com/vivarium/vivarium/internal/fault"
	"github.com/vivarium/vivarium/internal/life"
	"github.com/vivarium/vivarium/internal/textfile"
)

// A document is a YAML file that is being read.
type document struct {
	tables   life.Tables // that its rules may name
	path     string
	text     textfile.Text
	aliases  map[*ast.AliasNode]ast.Node
	warnings []string
}

func newDocument(path string, content []byte) *document {
	d := &document{path: path, text: textfile.Clean(content)}
	if d.text.Damaged {
		d.warnings = []string{path + ": " + d.text.Warning()}
	}
	return d
}

// top returns the file's top value. The classic files wrap theirs in a
// list and a key, as in "- config:", and either may be left out.
func (d *document) top(source, wrapper string) (value, error) {
	if d.text.IsBinary() {
		return value{}, fault.New(fault.Invalid, "%s is not a text file: save it as plain text, in UTF-8", d.path)
	}
	node, err := d.parse(source)
	if err != nil {
		return value{}, err
	}
	d.aliases = resolveAliases(node)
	top := d.value("", 1, node)
	if items := top.items(); len(items) == 1 {
		top = items[0]
	}
	if entries := top.entries(); len(entries) == 1 && plainKey(entries[0].key) == wrapper {
		top = entries[0]
		top.key = ""
	}
	return top, nil
}

func (d *document) parse(source string) (top ast.Node, err error) {
	if err := d.checkSource(source); err != nil {
		return nil, err
	}
	tokens := lexer.Tokenize(source)
	if err := d.checkTokens(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, d.syntaxError(err)
	}
	for _, part := range file.Docs {
		if part.Body == nil || part.Body.Type() == ast.DirectiveType {
			continue
		}
		if top != nil {
			return nil, d.errorf(lineOf(part.Body), "a second document starts here; remove the --- above it")
		}
		top = part.Body
	}
	return top, nil
}

func (d *document) syntaxError(err error) error {
	syntax, ok := errors.AsType[yaml.Error](err)
	if !ok || syntax.GetToken() == nil {
		return fault.New(fault.Invalid, "%s is not YAML: %s", d.path, firstLine(err.Error()))
	}
	line := syntax.GetToken().Position.Line
	reason := firstLine(syntax.GetMessage())
	if strings.Contains(d.line(line-1)+d.line(line), "\t") {
		reason += "; indent with spaces, not tabs"
	}
	return d.errorf(line, "%.60q is not valid YAML: %.200s", strings.TrimSpace(d.line(line)), reason)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func (d *document) at(line int, format string, args ...any) string {
	return fmt.Sprintf("%s, line %d: %s", d.path, line, fmt.Sprintf(format, args...))
}

func (d *document) errorf(line int, format string, args ...any) error {
	return d.text.Explain(fault.New(fault.Invalid, "%s", d.at(line, format, args...)))
}

func (d *document) tooLargef(line int, format string, args ...any) error {
	return fault.New(fault.TooLarge, "%s", d.at(line, format, args...))
}

func (d *document) line(number int) string {
	for line := range bytes.Lines(d.text.Bytes) {
		if number--; number == 0 {
			return strings.TrimSuffix(string(line), "\n")
		}
	}
	return ""
}

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

// value sees through anchors, aliases and tags.
func (d *document) value(key string, line int, node ast.Node) value {
	node = bare(node)
	if alias, ok := node.(*ast.AliasNode); ok && d.aliases[alias] != nil {
		node = d.aliases[alias]
	}
	return value{doc: d, key: key, line: line, node: node}
}
