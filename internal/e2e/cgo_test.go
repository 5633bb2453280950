//go:build linux && cgo

package e2e

const hasWindow = true
