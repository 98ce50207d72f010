import PlatterCore

exit(Program.run(Array(CommandLine.arguments.dropFirst())).rawValue)
