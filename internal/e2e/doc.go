// Package e2e tests the built program as people use it: from a shell, in a
// window under Xvfb, and in a pseudo-terminal.
package e2e
