import Foundation
import RunnelPersistence
import RunnelTesting
import Testing

@testable import TodoApp

@MainActor struct StorageTests {
  @Test func `a file from version 1 opens`() throws {
    let samples = try #require(Bundle.module.url(forResource: "Samples", withExtension: nil))
    let file = try Data(contentsOf: samples.appending(path: "version-1/list/value.json"))
    var state = Todos.State()
    try Todos.stored.restore(&state, from: file)
    let cafe = Item(id: 2, title: "Book the café", isDone: true)
    #expect(state.list == TodoList(items: [milk, cafe], lastID: 2))
  }

  @Test func `the list outlasts a launch, and nothing else does`() async throws {
    let storage = MemoryStorage()
    let first = Store(Todos(), state: Todos.State())
    let saving = first.persist([Todos.stored.kept(in: storage)])
    first.send(.add("Buy milk"))
    first.send(.edit(1))
    try await saving.flush()

    let second = Store(Todos(), state: Todos.State())
    try await second.persist([Todos.stored.kept(in: storage)]).waitUntilRestored()
    #expect(second.state == Todos.State(list: TodoList(items: [milk], lastID: 1)))
  }
}
