import Foundation
import Testing

/// Runs `Scripts/install` with stand-ins for a Mac's tools and for Xcode's libraries.
@Suite struct MacInstallTests {
  /// Each stand-in for a program or a library lists what it loads, as `otool -L` would.
  private static let files = [
    "built/platter": "#!/bin/sh\necho text\n",
    "built/platter-import": loading(["libSwiftParser", "libswiftCore"]),
    "Xcode 26.app/host/libSwiftParser.dylib": loading(["libSwiftParser", "libSwiftSyntax"]),
    "Xcode 26.app/host/libSwiftSyntax.dylib": loading(["libSwiftSyntax"]),
    "Xcode 26.app/host/libSwiftMacros.dylib": loading(["libSwiftMacros"]),

    "tools/uname": "#!/bin/sh\necho Darwin\n",
    "tools/otool": "#!/bin/sh\ncat \"$2\"\n",
    "tools/strip": "#!/bin/sh\necho 'strip would spoil the signature' >&2\nexit 1\n",
    "tools/swiftc": "#!/bin/sh\necho \"\\\"runtimeResourcePath\\\": \\\"$XCODE\\\"\"\n",
  ]

  private static func loading(_ libraries: [String]) -> String {
    libraries.map { "\t@rpath/\($0).dylib (compatibility version 0.0.0)\n" }.joined()
  }

  @Test func signedCodeIsInstalledUnchangedWithAllThatItLoads() throws {
    let mac = try Workspace(Self.files)
    let result = try mac.run(
      """
      chmod +x tools/* built/*
      XCODE="$PWD/Xcode 26.app" PATH=$PWD/tools:$PATH PROGRAMS=built \
        '\(Studio.repository)/Scripts/install' prefix
      """)
    try #require(result.code == 0, "\(result.errors)")

    let libraries = ["libSwiftParser.dylib", "libSwiftSyntax.dylib"]
    #expect(mac.files(in: "prefix/lib/platter") == libraries + ["platter-import"])
    for name in libraries {
      #expect(try mac.data("prefix/lib/platter/" + name) == mac.data("Xcode 26.app/host/" + name))
    }
    #expect(try mac.data("prefix/bin/platter") == mac.data("built/platter"))
  }
}
