package pgtest

import (
	"os"
	"os/exec"
	"syscall"
)

// PostgreSQL refuses to run as root, as CI often does, so there it runs as nobody.
const nobody = 65534

func handOver(folder string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	return os.Chown(folder, nobody, nobody)
}

// confine also ends the server if the tests die.
func confine(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGINT}
	if os.Geteuid() == 0 {
		command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
}
