package apptest

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"syscall"
	"time"

	"quarterdeck/internal/testing/transcript"
)

// Process is a program that runs beside the tests.
type Process struct {
	command *exec.Cmd
	exited  chan struct{}
	output  transcript.Transcript
}

// Launch starts the command and collects its output.
func Launch(command *exec.Cmd) (*Process, error) {
	p := &Process{command: command, exited: make(chan struct{})}
	command.Stdout, command.Stderr = &p.output, &p.output
	command.WaitDelay = time.Second // its children may hold the pipe open
	dieWithParent(command)
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = command.Wait() // The exit status is read from ProcessState.
		close(p.exited)
	}()
	return p, nil
}

// PID is the process's id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Output is standard output and error so far.
func (p *Process) Output() string { return p.output.String() }

// Exited reports whether the process has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Await returns the pattern's first group, once the process has printed a match.
func (p *Process) Await(pattern *regexp.Regexp) (string, error) {
	Poll(func() bool { return p.Exited() || pattern.MatchString(p.Output()) })
	found := pattern.FindStringSubmatch(p.Output())
	if found == nil {
		return "", fmt.Errorf("%s did not print %s, but:\n%s", p.command.Path, pattern, p.Output())
	}
	return found[1], nil
}

// Kill ends the process with no chance to tidy up.
func (p *Process) Kill() { p.signal(os.Kill) }

// Terminate sends SIGTERM, and returns the exit status: -1 if it had to be killed.
func (p *Process) Terminate() int { return p.signal(syscall.SIGTERM) }

// HangUp is Terminate with SIGHUP, as when a terminal is closed.
func (p *Process) HangUp() int { return p.signal(syscall.SIGHUP) }

func (p *Process) signal(signal os.Signal) int {
	_ = p.command.Process.Signal(signal) // It may have ended already.
	select {
	case <-p.exited:
	case <-time.After(Patience):
		_ = p.command.Process.Kill() // It may have just ended.
		<-p.exited
	}
	return p.command.ProcessState.ExitCode()
}
