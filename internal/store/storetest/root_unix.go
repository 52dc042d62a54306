//go:build unix

package storetest

import (
	"os"
	"os/exec"
	"syscall"
)

// nobody is the customary id of the user and the group that own nothing.
const nobody = 65534

// dropRoot gives a command, and the folder it runs in, to an ordinary user, since PostgreSQL refuses to run as root.
func dropRoot(command *exec.Cmd) error {
	if os.Geteuid() != 0 {
		return nil
	}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return os.Chown(command.Dir, nobody, nobody)
}
