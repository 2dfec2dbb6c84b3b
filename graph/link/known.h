/* The library types and names on which the languages' own rules depend. */
#ifndef DRAFTER_GRAPH_LINK_KNOWN_H
#define DRAFTER_GRAPH_LINK_KNOWN_H

/* X(constant, Java's package or NULL for Swift, name) */
#define KNOWN_TYPES(X)                                            \
    X(JAVA_OBJECT, "java.lang", "Object")                         \
    X(JAVA_STRING, "java.lang", "String")                         \
    X(JAVA_CLASS, "java.lang", "Class")                           \
    X(JAVA_ENUM, "java.lang", "Enum")                             \
    X(JAVA_RECORD, "java.lang", "Record")                         \
    X(JAVA_ITERABLE, "java.lang", "Iterable")                     \
    X(JAVA_CLONEABLE, "java.lang", "Cloneable")                   \
    X(JAVA_SERIALIZABLE, "java.io", "Serializable")               \
    X(JAVA_ANNOTATION, "java.lang.annotation", "Annotation")      \
    X(JAVA_BOOLEAN, "java.lang", "Boolean")                       \
    X(JAVA_BYTE, "java.lang", "Byte")                             \
    X(JAVA_SHORT, "java.lang", "Short")                           \
    X(JAVA_CHARACTER, "java.lang", "Character")                   \
    X(JAVA_INTEGER, "java.lang", "Integer")                       \
    X(JAVA_LONG, "java.lang", "Long")                             \
    X(JAVA_FLOAT, "java.lang", "Float")                           \
    X(JAVA_DOUBLE, "java.lang", "Double")                         \
    X(SWIFT_OPTIONAL, NULL, "Optional")                           \
    X(SWIFT_ARRAY, NULL, "Array")                                 \
    X(SWIFT_DICTIONARY, NULL, "Dictionary")                       \
    X(SWIFT_BOOL, NULL, "Bool")                                   \
    X(SWIFT_INT, NULL, "Int")                                     \
    X(SWIFT_DOUBLE, NULL, "Double")                               \
    X(SWIFT_STRING, NULL, "String")                               \
    X(SWIFT_CHARACTER, NULL, "Character")                         \
    X(SWIFT_ERROR, NULL, "Error")                                 \
    X(SWIFT_NEVER, NULL, "Never")                                 \
    X(SWIFT_RANGE, NULL, "Range")                                 \
    X(SWIFT_CLOSED_RANGE, NULL, "ClosedRange")                    \
    X(SWIFT_RANGE_FROM, NULL, "PartialRangeFrom")                 \
    X(SWIFT_RANGE_UP_TO, NULL, "PartialRangeUpTo")                \
    X(SWIFT_RANGE_THROUGH, NULL, "PartialRangeThrough")           \
    X(SWIFT_KEY_PATH, NULL, "KeyPath")                            \
    X(SWIFT_EQUATABLE, NULL, "Equatable")                         \
    X(SWIFT_HASHABLE, NULL, "Hashable")                           \
    X(SWIFT_ANY_HASHABLE, NULL, "AnyHashable")                    \
    X(SWIFT_SENDABLE, NULL, "Sendable")                           \
    X(SWIFT_ACTOR, NULL, "Actor")                                 \
    X(SWIFT_RAW_REPRESENTABLE, NULL, "RawRepresentable")          \
    X(SWIFT_BY_INTEGER, NULL, "ExpressibleByIntegerLiteral")      \
    X(SWIFT_BY_FLOAT, NULL, "ExpressibleByFloatLiteral")          \
    X(SWIFT_BY_BOOLEAN, NULL, "ExpressibleByBooleanLiteral")      \
    X(SWIFT_BY_STRING, NULL, "ExpressibleByStringLiteral")        \
    X(SWIFT_BY_SCALAR, NULL, "ExpressibleByUnicodeScalarLiteral") \
    X(SWIFT_BY_NIL, NULL, "ExpressibleByNilLiteral")              \
    X(SWIFT_BY_ARRAY, NULL, "ExpressibleByArrayLiteral")          \
    X(SWIFT_BY_DICTIONARY, NULL, "ExpressibleByDictionaryLiteral")

/* X(constant, spelling), for Linker.spelled */
#define KNOWN_NAMES(X)                              \
    X(JAVA_LANG, "java.lang")                       \
    X(ITERATOR, "Iterator")                         \
    X(KEY, "Key")                                   \
    X(VALUE, "Value")                               \
    X(ARRAY_LITERAL_ELEMENT, "ArrayLiteralElement") \
    X(DYNAMIC_MEMBER, "dynamicMember")              \
    X(BUILD_BLOCK, "buildBlock")                    \
    X(BUILD_FINAL_RESULT, "buildFinalResult")       \
    X(DISFAVORED, "_disfavoredOverload")

typedef enum {
#define X(constant, package, name) constant,
    KNOWN_TYPES(X)
#undef X
    KNOWN_TYPE_COUNT
} KnownType;

typedef enum {
#define X(constant, spelling) NAME_##constant,
    KNOWN_NAMES(X)
#undef X
    KNOWN_NAME_COUNT
} KnownName;

#endif
