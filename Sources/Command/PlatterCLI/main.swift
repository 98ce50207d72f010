// PlatterCLI is the `platter` command.
//
// - `Program` finds the command that the first word names, parses its arguments and runs it.
// - `Commands` has a type for each command. It describes its flags and operands once, and from that
//   `Framework` makes the parser, the help and the manual page, and `Shells` the completions.
// - `Terminal` prints all output. A command returns an `ExitCode` or throws a `Failure`, which is
//   reported and exits with 2.
// - The larger commands have folders of their own: `Import` for `import`, `Review` for `review`,
//   `Publishing` for `docs` and `sheet`, `Editor` for `edit`, and `Templates` for `init`.

import PlatterCore

private let exitCode = Program.run(Array(CommandLine.arguments.dropFirst()))
exit(exitCode.rawValue)
