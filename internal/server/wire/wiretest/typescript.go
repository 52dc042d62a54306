// Package wiretest serves a room to its tests, and holds the page's message
// types to the server's by writing the TypeScript from the Go.
package wiretest

import (
	"encoding"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/vivarium/vivarium/internal/spelling"
)

// CheckTypes fails the test unless the file at path declares the given types,
// and every named struct they contain. With UPDATE_TYPES=1 it writes the file.
//
// Each root is a struct's zero value, or a slice of all the values of a named
// string type, which becomes a union. A field's tag `ts:"..."` overrides its type.
// Slices and maps are declared never null, so send empty ones or omit them.
func CheckTypes(t testing.TB, path string, roots ...any) {
	t.Helper()
	want := declare(roots)
	if os.Getenv("UPDATE_TYPES") != "" {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is stale; run this test with UPDATE_TYPES=1", path)
	}
}

type declarations struct {
	text    strings.Builder
	names   map[reflect.Type]string
	taken   map[string]bool
	pending []reflect.Type
}

func declare(roots []any) string {
	d := &declarations{names: map[reflect.Type]string{}, taken: map[string]bool{}}
	d.text.WriteString("// Code generated from the server's Go types. DO NOT EDIT.\n")
	for _, root := range roots {
		if value := reflect.ValueOf(root); value.Kind() == reflect.Slice {
			d.declareUnion(value)
		} else {
			d.typeOf(value.Type())
		}
	}
	for ; len(d.pending) > 0; d.pending = d.pending[1:] { // declaring one struct may queue more
		next := d.pending[0]
		fields := strings.Join(d.fieldsOf(next), "\n  ")
		fmt.Fprintf(&d.text, "\nexport interface %s {\n  %s\n}\n", d.names[next], fields)
	}
	return d.text.String()
}

func (d *declarations) declareUnion(values reflect.Value) {
	var members []string
	for _, value := range values.Seq2() {
		literal, _ := json.Marshal(value.Interface())
		members = append(members, string(literal))
	}
	fmt.Fprintf(&d.text, "\nexport type %s = %s;\n", d.name(values.Type().Elem()), strings.Join(members, " | "))
}

// name gives a type its Go name, with its package's in front if another has that already.
func (d *declarations) name(t reflect.Type) string {
	pkg, name, _ := strings.Cut(t.String(), ".")
	name = spelling.Capitalised(name)
	if d.taken[name] {
		name = spelling.Capitalised(pkg) + name
	}
	d.names[t], d.taken[name] = name, true
	return name
}

func (d *declarations) typeOf(t reflect.Type) string {
	if name, ok := d.names[t]; ok {
		return name
	}
	if t.Kind() == reflect.Pointer {
		return d.typeOf(t.Elem()) + " | null"
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "string"
	}
	if t == reflect.TypeFor[json.RawMessage]() {
		return "unknown"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Interface:
		return "unknown"
	case reflect.Map:
		return "Record<string, " + d.typeOf(t.Elem()) + ">"
	case reflect.Array:
		return "[" + strings.TrimSuffix(strings.Repeat(d.typeOf(t.Elem())+", ", t.Len()), ", ") + "]"
	case reflect.Slice:
		if t.Elem() == reflect.TypeFor[byte]() {
			return "string" // base64
		}
		return "Array<" + d.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		if t.Name() == "" {
			return "{ " + strings.Join(d.fieldsOf(t), " ") + " }"
		}
		d.pending = append(d.pending, t)
		return d.name(t)
	default:
		return "number"
	}
}

func (d *declarations) fieldsOf(t reflect.Type) []string {
	var fields []string
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct {
			fields = append(fields, d.fieldsOf(field.Type)...)
			continue
		}
		if !field.IsExported() || name == "-" {
			continue
		}
		if name == "" {
			name = field.Name
		}
		typ := field.Tag.Get("ts")
		if typ == "" {
			typ = d.typeOf(field.Type)
		}
		if strings.Contains(options, "omit") {
			name, typ = name+"?", strings.TrimSuffix(typ, " | null")
		}
		fields = append(fields, name+": "+typ+";")
	}
	return fields
}
