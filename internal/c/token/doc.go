// Package token has what the stages of the built-in compiler share: places in a source, errors, and tokens.
package token
