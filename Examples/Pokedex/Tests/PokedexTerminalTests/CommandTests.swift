import Foundation
import Testing

@Suite(.timeLimit(.minutes(15)))
struct CommandTests {
  @Test(arguments: [[], ["--tour"]])
  func `the tour visits every screen`(arguments: [String]) async throws {
    let (status, output) = try await Program.pokedex.run(arguments)
    #expect(status == 0)
    for text in [
      "•••••", "30 of 30", "ELECTRIC", "▸ #0025  Pikachu ★", "› All › Pikachu › Raichu", "[ Favourites ]",
      "1 favourite", "Ash Ketchum", "Sign out?", "You have signed out.",
    ] {
      #expect(output.contains(text))
    }
    #expect(output.ranges(of: "Welcome, admin!").count == 1)
  }

  @Test(arguments: [1, 2])
  func `a link opens its entry over the list, however often it is given`(count: Int) async throws {
    let (status, output) = try await Program.pokedex.run(
      Array(repeating: "pokedex://pokemon/25", count: count))
    #expect(status == 0)
    #expect(output.ranges(of: "› All › Pikachu").count == 1 && output.contains("30 of 30"))
  }

  @Test func `a tour to a number that the catalog lacks shows the failure and fails`() async throws {
    let (status, output) = try await Program.pokedex.run(["pokedex://pokemon/2"])
    #expect(status == 1 && output.contains("Could not load details."))
  }

  @Test(arguments: [false, true])
  func `the tour neither reads nor changes what is saved`(namesFolder: Bool) async throws {
    let sample = URL(filePath: #filePath).deletingLastPathComponent()
      .appending(path: "../PokedexStorageTests/Samples/home-1.json").standardized
    let home = try TestHome()
    try home.save(String(contentsOf: sample, encoding: .utf8))
    let before = try home.files()
    let (status, output) = try await Program.pokedex.run(
      ["--tour"] + (namesFolder ? ["--state-dir", home.stateFolder.path] : []), home: home)
    #expect(status == 0 && output.contains("Welcome, admin!") && output.contains("1 favourite"))
    #expect(try home.files() == before)
  }

  @Test func `help lists the options`() async throws {
    let (status, output) = try await Program.pokedex.run(["--api", "--help"])
    #expect(status == 0)
    #expect(output.hasPrefix("Usage: pokedex [--api URL|FOLDER] [--tour] [--state-dir DIR]"))
  }

  @Test(arguments: [
    (["--tuor"], "'--tuor' is not an option"),
    (["\u{1B}[2J"], "'�[2J' is not an option"),
    (["--api"], "needs a URL or a folder"),
    (["--api", "--tour"], "needs a URL or a folder"),
    (["--api=/no/such/folder"], "no folder '/no/such/folder'"),
    (["pokedex://pokemon/mew"], "an entry's number, from 1 up"),
    (["pokedex://berry/1"], "berry"),
    (["pokedex://pokemon/1", "pokedex://pokemon/4"], "Two different links"),
    (["--state-dir"], "needs a folder"),
    (["--state-dir= "], "name is empty"),
    (["--state-dir", "a", "--state-dir=b"], "given twice"),
    (["--state-dir", #filePath], "is a file"),
    (["--state-dir", #filePath + "/below"], "CommandTests.swift' is a file"),
    (["--api", "http://"], "not a base URL"),
  ])
  func `a bad argument gets a message and fails`(arguments: [String], message: String) async throws {
    let (status, output) = try await Program.pokedex.run(arguments)
    #expect(status == 2)
    #expect(output.contains(message))
  }

  @Test func `a tour of a broken catalog shows the failure and fails`() async throws {
    let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
    try FileManager.default.createDirectory(
      at: folder.appending(path: "pokemon"), withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data("{}".utf8).write(to: folder.appending(path: "pokemon/index.json"))

    let (status, output) = try await Program.pokedex.run(["--api", folder.path(percentEncoded: false)])
    #expect(status == 1)
    for text in ["Could not load entries.", "^R Retry", "'count' is missing"] {
      #expect(output.contains(text))
    }
  }
}
