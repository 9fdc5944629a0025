import RunnelNavigation
import RunnelTesting
import Testing

@testable import TodoApp

struct ExplorerTests {
  let explorer = Explorer(Todos(), state: twoItems) { scenario in
    scenario.actions { $0.userActions }

    scenario.always("every item has a title") { $0.list.items.allSatisfy { !$0.title.trimmed.isEmpty } }
    scenario.atRest("the filter is what was typed") { $0.filter == $0.query }
    scenario.atRest("a link waits only for the editor") { $0.pendingLink == nil || !$0.editor.isEmpty }

    // These are about what an action did.
    scenario.always("a new item is on screen") { action, old, new in
      guard case .add = action, new.list != old.list else { return true }
      return new.visibleItems.contains { $0.id == new.list.lastID }
    }
    scenario.always("an open editor is never replaced") { action, old, _ in
      if case .edit = action { old.editor.isEmpty } else { true }
    }
    scenario.always("a draft stays out of the list until it is saved") { action, old, new in
      if case .editor = action { new.list == old.list } else { true }
    }
  }

  @Test func `the rules hold whatever the user does`() async {
    var explorer = explorer
    explorer.histories = 200
    await explorer.check()
  }

  @Test func `a search does not hide a new item`() async {
    await explorer.check(
      seed: 32_191_498_173_392,
      replaying: [.send(#".queryChanged("buy")"#), .wait, .send(#".add("Call Ann")"#)])
  }
}

extension Todos.State {
  /// What the screen allows now. A link can come at any time.
  var userActions: [Todos.Action] {
    let links: [Todos.Action] = ["todo://item/1", "todo://item/9", "todo://project/home"].map {
      .openLink($0)
    }
    if let entry = editor.entry {
      let draft = entry.screen.draft
      let edits: [Editor.Action] = ["", "Buy tea"].map {
        .edited(Item(id: draft.id, title: $0, project: "Home", isDone: draft.isDone))
      }
      return links + (edits + [.save, .cancel]).map { .editor(.screen(entry.id, $0)) }
    }
    let rows: [Todos.Action] = visibleItems.flatMap {
      [.setDone($0.id, !$0.isDone), .delete($0.id), .edit($0.id)]
    }
    return links + rows + [
      .add("Call Ann"), .add(" "), .undo, .redo, .openProject("Inbox"), .queryChanged("buy"),
      .queryChanged(""),
    ]
  }
}
