/* The names that Kotlin's declarations have on the JVM, and the properties that Kotlin makes of Java's getters. */
#ifndef DRAFTER_GRAPH_LANGUAGES_KOTLIN_JVM_H
#define DRAFTER_GRAPH_LANGUAGES_KOTLIN_JVM_H
#include "graph/link/linker.h"

/* `getURL` and `getUrl` are both the property `url`. */
typedef struct AccessorNames {
    Name getter, setter;
    const struct AccessorNames *next;
} AccessorNames;

/* Kotlin's part of Linker.language_state. */
typedef struct {
    Map accessors;      /* a property's name -> AccessorNames */
    SymbolList facades; /* the classes that stand for files */
} JvmTables;

void jvm_release(Linker *linker);

/* jvm_accessors.c */

/* Fills JvmTables.accessors. */
void jvm_index_accessors(Linker *linker);

/* The names of the methods, in any class, that would make a property of this name. NULL if there are none. */
const AccessorNames *jvm_accessor_names(const Linker *linker, Name property);

/* Whether it is Java's, or may override a method that is. */
bool jvm_may_be_accessor(const Symbol *method);

/* `name` for `getName`, and `isOpen` for itself; NO_NAME if it is no getter's name. */
Name jvm_property_name(Names *names, Name getter);

/* `getName` and `setName` for `name`; `isOpen` and `setOpen` for `isOpen`. */
AccessorNames jvm_name_accessors(Names *names, Name property);

/* jvm_annotations.c */

/* The argument of `@JvmName` with this use-site target, or else `usual`. An accessor's may stand on it or on its
 * property. */
Name jvm_given_name(const Node *declaration, Name target, Name usual);

/* The simple name of the class for a file's top level: `my-tools.kt` gives `My_toolsKt`. The caller frees it. */
char *jvm_facade_name(const Names *names, const Unit *unit);

bool jvm_is_plain_field(const Symbol *property); /* it has no accessors */
bool jvm_is_exposed_field(const Symbol *symbol); /* its field is as visible as the property */
bool jvm_is_marked_static(const Symbol *member);

/* A primary constructor whose parameters all have defaults gets an overload with none, unless one is written. */
bool jvm_has_plain_overload(const Symbol *method);

#endif
