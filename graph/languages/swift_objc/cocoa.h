/* The habits of naming that Swift and Objective-C share through Cocoa's runtime. */
#ifndef DRAFTER_GRAPH_LANGUAGES_SWIFT_OBJC_COCOA_H
#define DRAFTER_GRAPH_LANGUAGES_SWIFT_OBJC_COCOA_H
#include "graph/conventions/name_index.h"

/* MentionKinds */
enum {
    MENTION_IN_SWIFT = MENTION_VALUE | MENTION_CALL,
    MENTION_AS_MESSAGE = MENTION_SELECTOR | MENTION_DOT_SYNTAX,
};

/* The selector for `.name`, whose `property` is NULL if Objective-C declares none. */
Name cocoa_getter_name(const Symbol *property, Name name);
Name cocoa_setter_name(Names *names, const Symbol *property, Name name);

/* The key that `setTitle:`, `isHidden` or `getCount` accesses, or none. `setURL:` keeps its capitals. */
Name cocoa_key_of_accessor(Names *names, const char *selector);

/* Whether Swift may cut `selector` there. It cuts `saveItemToFile:` after any word, and makes the rest a label. */
bool cocoa_ends_word(const char *selector, size_t length);

/* Indexes the name that an attribute such as `@objc(name:)` or NS_SWIFT_NAME(name(_:)) gives to a declaration. */
void cocoa_index_given_name(NameIndex *index, const Symbol *symbol, const char *attribute_name, unsigned kinds);

#endif
