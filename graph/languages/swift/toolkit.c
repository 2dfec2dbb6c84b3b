/* Code for both platforms says `typealias Color = NSColor` in one branch of an #if, and `UIColor` in another. An alias
 * has one meaning here, so it gets that for the toolkit which most of the project imports. */
#include "base/one_of.h"
#include "graph/languages/swift/link.h"
#include "graph/link/members.h"

enum {
    CLEAR_LEAD = 3 /* times as many files. A project for both platforms keeps the order written. */
};

/* The prefix of its classes, or NULL. */
static const char *find_toolkit(const Linker *linker)
{
    uint64_t uikit_count = 0;
    uint64_t appkit_count = 0;

    FOR_EACH (file, &linker->files) {
        if (file->unit->language != LANGUAGE_SWIFT || unit_is_library(file->unit))
            continue;
        FOR_EACH (import, &file->imports) {
            const char *name = names_text(linker->names, import->qualifier);
            uikit_count += g_str_equal(name, "UIKit");
            appkit_count += IS_ONE_OF(name, "AppKit", "Cocoa");
        }
    }
    if (uikit_count > CLEAR_LEAD * appkit_count)
        return "UI";
    return appkit_count > CLEAR_LEAD * uikit_count ? "NS" : NULL;
}

static bool means_class_of(const Linker *linker, const Symbol *alias, const char *toolkit)
{
    const Node *meaning = node_type_child(alias->node);

    return meaning && meaning->kind == NODE_NAMED_TYPE &&
           g_str_has_prefix(names_text(linker->names, meaning->name), toolkit);
}

static void choose_meaning(const Linker *linker, Symbol *alias, const char *toolkit)
{
    for (Symbol *other = alias->redeclaration; other; other = other->redeclaration)
        if (!means_class_of(linker, alias, toolkit) && means_class_of(linker, other, toolkit))
            symbol_swap_places(alias, other);
}

void swift_choose_toolkit_aliases(Linker *linker)
{
    const char *toolkit = find_toolkit(linker);

    FOR_EACH (file, &linker->files)
        if (toolkit && file->unit->language == LANGUAGE_SWIFT && !unit_is_library(file->unit))
            FOR_EACH (symbol, &file->symbols)
                if ((*symbol)->kind == SYMBOL_ALIAS && !(*symbol)->is_merged)
                    choose_meaning(linker, *symbol, toolkit);
}
