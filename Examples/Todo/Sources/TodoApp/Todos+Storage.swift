import RunnelPersistence

extension Todos {
  /// All that outlasts a launch. The undo history, the search and an open editor do not.
  static var stored: StateSlice<State, TodoList> {
    StateSlice(
      \.list, key: "list", version: 2,
      migrations: [Migration(from: 1) { (old: [ItemV1]) in TodoList(old) }])
  }
}

/// Version 1 was an array of these, with no ids or projects. This type must never change.
private struct ItemV1: Codable {
  let text: String
  let done: Bool
}

extension TodoList {
  fileprivate init(_ old: [ItemV1]) {
    let items: [Item] = zip(1..., old).map { Item(id: $0, title: $1.text, isDone: $1.done) }
    self.init(items: Rows(items), lastID: items.count)
  }
}
