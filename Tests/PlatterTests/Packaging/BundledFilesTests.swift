import Foundation
import PlatterAssets
import PlatterCore
import Testing

/// Runs a copy of the built programs that is laid out as the tarball is, with Inter as its only
/// font. `Scripts/check-package` tries the real tarball.
@Suite struct BundledFilesTests {
  private let folder: Workspace

  init() throws {
    folder = try Workspace(["kit/share/platter/icons/only.svg": "<svg/>"])
    let inter = try #require(SystemFonts.current.path(of: .inter))
    let binaries = Workspace.binaries.path

    let result = try folder.run(
      """
      set -e
      mkdir -p kit/bin kit/lib/platter kit/share/platter/fonts
      ln '\(binaries)/platter' kit/bin || cp '\(binaries)/platter' kit/bin
      ln -s '\(binaries)/platter-import' kit/lib/platter
      ln -s '\(inter)' kit/share/platter/fonts
      """)
    try #require(result.code == 0, "\(result.errors)")
  }

  @Test func aProgramHasBundledFilesOnlyIfFontsLieBesideIt() {
    let bundled = BundledFiles(ofProgram: folder.path("kit/bin/platter"))
    #expect(bundled?.folders.fonts == [folder.path("kit/share/platter/fonts")])
    #expect(BundledFiles(ofProgram: folder.path("other/bin/platter")) == nil)
  }

  @Test(.enabled(if: OperatingSystem.current == .linux, "The tarball is for Linux."))
  func theMachinesFontsAndIconsAreNotUsed() throws {
    try folder.write("menu: [{title: 複製, icon: 'bi:bicycle'}]", to: "a.yaml")
    try #require(try folder.run("platter layout a.yaml --strict").code == 0)

    // The program is found through a link, as it is once a user has linked it into the PATH.
    let errors = try folder.run("ln -s kit/bin/platter link && ./link layout a.yaml").errors
    #expect(errors.contains("[missing-glyph]"))
    #expect(errors.contains("[unknown-icon]"))
  }

  @Test func gitIsGivenTheUsersEnvironment() throws {
    try folder.write("let menu = UIMenu(children: [UIAction(title: \"Copy\")])", to: "App/A.swift")
    try folder.run("cd App && \(Workspace.git) init -q && \(Workspace.git) add -A")
    try folder.run("cd App && \(Workspace.git) commit -q -m Start")

    // This git notes its environment before it runs the real one.
    let git = try folder.run("command -v git").lines[0]
    try folder.write("#!/bin/sh\nenv >>\"$SEEN\"\nexec '\(git)' \"$@\"\n", to: "spy/git")
    let result = try folder.run(
      """
      chmod +x spy/git
      SEEN=$PWD/seen FONTCONFIG_FILE=mine PATH=$PWD/spy:$PATH \
        kit/bin/platter review --app App --base HEAD
      """)
    try #require(result.code == 0, "\(result.errors)")

    let seen = try folder.text("seen")
    #expect(seen.contains("FONTCONFIG_FILE=mine\n"))
    #expect(!seen.contains("lib/platter"))
  }
}
