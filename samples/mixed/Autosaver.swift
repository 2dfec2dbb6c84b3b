import Foundation

@objcMembers
final class Autosaver: NSObject, NTNotebookDelegate {
    private let source: NTNotebook
    private var hasChanges = false

    init(notebook: NTNotebook) {
        source = notebook
    }

    func notebook(_ notebook: NTNotebook, didAddNote note: String) {
        hasChanges = true
    }

    func saveIfNeeded() {
        guard hasChanges else { return }
        UserDefaults.standard.set(source.text(withSeparator: "\n"), forKey: "notes")
        hasChanges = false
    }
}
