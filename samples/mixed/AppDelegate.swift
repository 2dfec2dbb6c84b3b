import Cocoa

@main
final class AppDelegate: NSObject, NSApplicationDelegate {
    private let editor = SearchingEditorController(windowNibName: "Editor")

    func applicationDidFinishLaunching(_ notification: Notification) {
        editor.showWindow(self)
    }
}
