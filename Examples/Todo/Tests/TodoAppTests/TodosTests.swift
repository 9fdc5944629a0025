import RunnelNavigation
import RunnelTesting
import Testing

@testable import TodoApp

let milk = Item(id: 1, title: "Buy milk")
let paint = Item(id: 2, title: "Buy paint", project: "Home")
let twoItems = Todos.State(list: TodoList(items: [milk, paint], lastID: 2))

struct TodosTests {
  @Test func `search waits for a pause in typing, and looks in every project`() async {
    let store = TestStore(Todos(), state: twoItems)
    await store.send(.queryChanged("b")) { $0.query = "b" }
    await store.advance(by: .milliseconds(299))
    await store.send(.queryChanged("buy")) { $0.query = "buy" }
    await store.advance(by: .milliseconds(299))
    #expect(store.state.visibleItems == [milk])

    await store.advance(by: .milliseconds(1))
    await store.receive(.typingPaused) { $0.filter = "buy" }
    #expect(store.state.visibleItems == [milk, paint])
  }

  @Test func `undo brings a deleted item back in its place`() async {
    let store = TestStore(Todos(), state: twoItems, strictness: .relaxed)
    await store.send(.delete(1)) { $0.list.items = [paint] }
    await store.send(.undo) { $0.list.items = [milk, paint] }
    await store.send(.redo) { $0.list.items = [paint] }
  }

  @Test func `cancelling the editor changes nothing`() async {
    let store = TestStore(Todos(), state: twoItems)
    let draft = Item(id: 1, title: "Buy oat milk")
    await store.send(.edit(1)) { $0.editor.present(Editor.State(draft: milk)) }
    await store.send(.editor(.screen(0, .edited(draft)))) { $0.editor.screen?.draft = draft }
    await store.send(.editor(.screen(0, .cancel)))
    await store.receive(.editor(.remove(0))) { $0 = twoItems }
  }

  @Test func `a link waits for the editor`() async {
    let store = TestStore(Todos(), state: twoItems, strictness: .relaxed)
    await store.send(.edit(1))
    await store.send(.openLink("todo://project/home"))
    #expect(store.state.project == "Inbox")
    await store.send(.editor(.screen(0, .cancel)))
    await store.receive(.openProject("home")) { $0.project = "Home" }
  }

  @Test func `a waiting link to the edited item opens it as it was saved`() async {
    let store = TestStore(Todos(), state: twoItems, strictness: .relaxed)
    let draft = Item(id: 1, title: "Buy oat milk")
    await store.send(.edit(1))
    await store.send(.editor(.screen(0, .edited(draft))))
    await store.send(.openLink("todo://item/1"))
    await store.send(.editor(.screen(0, .save)))
    #expect(store.state.editor.entry?.id == 1)
    #expect(store.state.editor.screen?.draft == draft)
  }

  @Test func `a link to a missing item says so`() async {
    let store = TestStore(Todos(), state: twoItems)
    await store.send(.openLink("todo://item/9"))
    await store.receive(.edit(9))
    await store.receiveSignal(.refused("There is no item 9."))
  }

  @Test func `a link cannot open a project with no name`() async {
    let store = TestStore(Todos(), state: twoItems)
    await store.send(.openLink("todo://project/%20"))
    await store.receive(.openProject(" "))
    await store.receiveSignal(.refused("A project needs a name."))
  }

  @Test func `a new item replaces none, even if a file had too low a last id`() {
    var list = TodoList(items: [milk, paint], lastID: 0)
    list.add("Call Ann", to: "Inbox")
    #expect(list.items.map(\.id) == [1, 2, 3])
  }
}
