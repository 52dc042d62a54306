//go:build !unix

package storetest

import "os/exec"

// dropRoot has nothing to do here: PostgreSQL sheds an administrator's rights by itself.
func dropRoot(*exec.Cmd) error { return nil }
