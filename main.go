// Bgisnake plays two classic snake games as they were posted, and compares them with their C code.
package main

import (
	"os"

	"bgisnake/internal/cli"
)

func main() { os.Exit(cli.Main()) }
