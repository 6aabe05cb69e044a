package apptest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"quarterdeck/internal/testing/needs"
)

// nginxConfig leaves every proxy setting at its default, buffering included. The
// rest only keeps nginx in one process and one folder.
const nginxConfig = `daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
	access_log off;
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	uwsgi_temp_path uwsgi;
	scgi_temp_path scgi;
	%s
}
`

// Nginx puts a real nginx in front of a server, and returns its URL.
func Nginx(t testing.TB, upstream string) string {
	t.Helper()
	return "http://" + NginxWith(t, func(addr string) string {
		return fmt.Sprintf("server { listen %s; location / { proxy_pass %s; } }", addr, upstream)
	})
}

// NginxWith runs nginx with a server block for a free address, which it returns.
func NginxWith(t testing.TB, block func(addr string) string) string {
	t.Helper()
	needs.Program(t, "nginx")
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			t.Fatal("nginx is not on PATH: `make test` installs it")
		}
	}
	folder, addr := t.TempDir(), FreeAddr(t)
	config := filepath.Join(folder, "nginx.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, nginxConfig, block(addr)), 0o600); err != nil {
		t.Fatal(err)
	}
	process, err := Launch(exec.Command(program, "-p", folder, "-c", config, "-e", "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(process.Kill)
	Eventually(t, "nginx to listen", func() bool {
		if process.Exited() {
			t.Fatalf("nginx stopped: %s", process.Output())
		}
		connection, err := net.Dial("tcp", addr)
		return err == nil && connection.Close() == nil
	})
	return addr
}

// FreeAddr is an address on loopback for a program that cannot pick its own port.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}
