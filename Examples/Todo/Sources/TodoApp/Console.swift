import RunnelNavigation

/// The front end: turns a line of text into an action, and the state into lines of text.
@MainActor struct Console {
  struct Mistake: Error, CustomStringConvertible {
    let description: String
    init(_ description: String) { self.description = description }
  }

  static let help: String = """
    list, projects, open PROJECT, search [TEXT]
    add TITLE, done N, reopen N, delete N, undo, redo
    edit N, then: title TEXT, project NAME, save, cancel
    link [N], go LINK, help, quit
    """

  let store: Store<Todos>

  /// Carries out one command, and returns what to show.
  func run(_ line: String) async throws -> String {
    let word: Substring = line.trimmed.prefix { !$0.isWhitespace }
    let text: String = String(line.trimmed.dropFirst(word.count)).trimmed
    let command: String = word.lowercased()
    if ["list", "projects", "undo", "redo", "save", "cancel"].contains(command), !text.isEmpty {
      throw Mistake("Type \"\(command)\" with nothing after it.")
    }

    switch (command, store.scope(Todos.editor)) {
    case ("help", _): return Self.help
    case ("go", _): store.send(.openLink(text))

    case ("title", let editor?): editor[Editor.draft].title = text
    case ("project", let editor?): editor[Editor.draft].project = text
    case ("save", let editor?): editor.send(.save)
    case ("cancel", let editor?): editor.send(.cancel)
    case (_, .some): throw Mistake("The editor is open. Type title TEXT, project NAME, save or cancel.")
    case ("title", nil), ("project", nil), ("save", nil), ("cancel", nil):
      throw Mistake("\"\(command)\" works in the editor. Type edit N first.")

    case ("list", nil): break
    case ("projects", nil): return store.list.projects.joined(separator: "\n")
    case ("open", nil): store.send(.openProject(text))
    case ("search", nil): try await store.send(.queryChanged(text)).finish()
    case ("add", nil): store.send(.add(text))
    case ("done", nil): store.send(.setDone(try id(text), true))
    case ("reopen", nil): store.send(.setDone(try id(text), false))
    case ("delete", nil): store.send(.delete(try id(text)))
    case ("edit", nil): store.send(.edit(try id(text)))
    case ("undo", nil):
      guard store.history.canUndo else { throw Mistake("There is nothing to undo.") }
      store.send(.undo)
    case ("redo", nil):
      guard store.history.canRedo else { throw Mistake("There is nothing to redo.") }
      store.send(.redo)
    case ("link", nil):
      let destination: Destination = text.isEmpty ? .project(store.project) : .item(try id(text))
      return try Destination.links.url(for: destination).absoluteString
    default: throw Mistake("There is no command \(String(word).debugDescription). Type help.")
    }
    return screen
  }

  var screen: String {
    if let draft: Item = store.scope(Todos.editor)?.draft {
      let note: String = store.pendingLink == nil ? "" : "\n  The link will open after save or cancel."
      return "Editing \(draft.id): \(draft.title) (\(draft.project))\(note)"
    }
    let isSearching: Bool = !store.filter.isEmpty
    let rows: [String] = store.visibleItems.map { item in
      "  \(item.id) [\(item.isDone ? "x" : " ")] \(item.title)\(isSearching ? " (\(item.project))" : "")"
    }
    let heading: String = isSearching ? "Search: \(store.filter)" : store.project
    return ([heading] + (rows.isEmpty ? ["  No items"] : rows)).joined(separator: "\n")
  }

  private func id(_ text: String) throws -> Item.ID {
    guard let id = Int(text) else {
      throw Mistake("Expected an item's number, not \(text.debugDescription).")
    }
    guard store.list.items[id: id] != nil else { throw Mistake("There is no item \(id).") }
    return id
  }
}
