import Runnel
import Testing

@testable import TodoApp

@MainActor struct ConsoleTests {
  let console = Console(store: Store(Todos(), state: twoItems))

  @Test func `an edit is saved, and undone in one step`() async throws {
    for line in ["edit 1", "  Title\tBuy  tea ", "project home", "save"] { _ = try await console.run(line) }
    #expect(try await console.run("open Home") == "Home\n  1 [ ] Buy  tea\n  2 [ ] Buy paint")
    #expect(try await console.run("undo") == "Home\n  2 [ ] Buy paint")
  }

  @Test func `a printed link leads back`() async throws {
    _ = try await console.run("open Café / bar")
    let link = try await console.run("link")
    _ = try await console.run("open Inbox")
    #expect(try await console.run("go \(link)") == "Café / bar\n  No items")
  }

  @Test(arguments: [
    ("frob", #"There is no command "frob". Type help."#),
    ("done one", #"Expected an item's number, not "one"."#),
    ("delete 9", "There is no item 9."),
    ("save", #""save" works in the editor. Type edit N first."#),
    ("undo", "There is nothing to undo."),
    ("undo 3", #"Type "undo" with nothing after it."#),
  ])
  func `a bad command is explained, and changes nothing`(line: String, message: String) async {
    let mistake = await #expect(throws: Console.Mistake.self) { try await console.run(line) }
    #expect(mistake?.description == message)
    #expect(console.store.state == twoItems)
  }
}
