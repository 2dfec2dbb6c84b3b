import Foundation

@objc(NTTextTools)
final class TextTools: NSObject {
    @objc(tidyText:)
    static func tidy(_ text: String) -> String {
        words(in: text).joined(separator: " ")
    }

    static func words(in text: String) -> [Substring] {
        text.split { $0.isWhitespace }
    }
}

extension NTNotebook {
    @objc func summary() -> String {
        "\(wordCount()) words, \(search("TODO").count) to do"
    }

    private func wordCount() -> Int {
        TextTools.words(in: text(withSeparator: " ")).count
    }
}
