import Cocoa

final class SearchingEditorController: NTEditorController {
    override func windowDidLoad() {
        super.windowDidLoad()
        refreshStatus()
    }

    @IBAction func find(_ sender: NSSearchField) {
        let matches = notebook.search(TextTools.tidy(sender.stringValue))
        showMessage("\(matches.count) found")
        perform(#selector(NTEditorController.refreshStatus), with: nil, afterDelay: 3)
    }
}
