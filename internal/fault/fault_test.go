package fault_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/vivarium/vivarium/internal/fault"
)

func TestCodeSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("glider.rle: %w", fault.New(fault.Invalid, "line %d: %w", 3, io.ErrUnexpectedEOF))
	if got, want := err.Error(), "glider.rle: line 3: unexpected EOF"; got != want {
		t.Errorf("message is %q, want %q", got, want)
	}
	if !fault.Is(err, fault.Invalid) || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("%v lost its code or its cause", err)
	}
}

func TestUnmarkedErrorsAreInternal(t *testing.T) {
	if got := fault.CodeOf(io.EOF); got != fault.Internal {
		t.Errorf("code is %q, want internal", got)
	}
	if fault.Is(nil, fault.Internal) {
		t.Error("nil counts as a fault")
	}
}
