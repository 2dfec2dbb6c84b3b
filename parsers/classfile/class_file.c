#include "parsers/classfile/class_file.h"

static const uint32_t class_file_magic = 0xCAFEBABE;

Constant class_constant(const ClassFile *class, uint32_t index)
{
    return index < class->constant_count ? class->constants[index] : (Constant){0};
}

const char *class_text(const ClassFile *class, uint32_t index)
{
    const char *text = class_constant(class, index).text;
    return text ? text : "";
}

const char *class_name_at(const ClassFile *class, uint32_t index)
{
    const Constant constant = class_constant(class, index);
    return class_text(class, constant.tag == CONSTANT_CLASS ? constant.first : 0);
}

MemberReference class_reference(const ClassFile *class, uint32_t index)
{
    const Constant reference = class_constant(class, index);
    const Constant name_and_type = class_constant(class, reference.second);

    return (MemberReference){class_name_at(class, reference.first), class_text(class, name_and_type.first),
                             class_text(class, name_and_type.second)};
}

Bytes class_attribute(const ClassFile *class, Bytes table, const char *name)
{
    for (uint32_t count = bytes_u2(&table); count > 0 && !table.is_overrun; count--) {
        const char *found = class_text(class, bytes_u2(&table));
        const Bytes content = bytes_take(&table, bytes_u4(&table));
        if (strcmp(found, name) == 0)
            return content;
    }
    return (Bytes){0};
}

const char *class_signature(const ClassFile *class, Bytes table)
{
    Bytes attribute = class_attribute(class, table, "Signature");
    return class_text(class, bytes_u2(&attribute));
}

const ClassMember *class_find_method(const ClassFile *class, const char *name, const char *descriptor)
{
    FOR_EACH (method, &class->methods) {
        if (strcmp(method->name, name) == 0 && strcmp(method->descriptor, descriptor) == 0)
            return method;
    }
    return NULL;
}

/* Returns how many slots of the pool it takes, or 0 if its tag is unknown.                JVMS 4.4 */
static uint32_t parse_constant(Constant *constant, Bytes *bytes, Arena *arena)
{
    constant->tag = bytes_u1(bytes);
    switch (constant->tag) {
    case CONSTANT_UTF8: {
        const Bytes text = bytes_take(bytes, bytes_u2(bytes));
        constant->text = text.left ? arena_text(arena, (const char *)text.at, text.left) : "";
        return 1;
    }
    case CONSTANT_LONG:
    case CONSTANT_DOUBLE:
        bytes_take(bytes, sizeof(uint64_t));
        return 2;
    case CONSTANT_CLASS:
    case CONSTANT_STRING:
    case CONSTANT_METHOD_TYPE:
    case CONSTANT_MODULE:
    case CONSTANT_PACKAGE:
        constant->first = bytes_u2(bytes);
        return 1;
    case CONSTANT_METHOD_HANDLE:
        constant->first = bytes_u1(bytes);
        constant->second = bytes_u2(bytes);
        return 1;
    case CONSTANT_INTEGER:
    case CONSTANT_FLOAT:
    case CONSTANT_FIELD:
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD:
    case CONSTANT_NAME_AND_TYPE:
    case CONSTANT_DYNAMIC:
    case CONSTANT_INVOKE_DYNAMIC:
        constant->first = bytes_u2(bytes);
        constant->second = bytes_u2(bytes);
        return 1;
    default:
        return 0;
    }
}

static bool parse_constants(ClassFile *class, Bytes *bytes, Arena *arena)
{
    class->constant_count = bytes_u2(bytes);
    class->constants = ARENA_ARRAY(arena, Constant, class->constant_count);
    for (uint32_t index = 1, slots = 0; index < class->constant_count; index += slots) {
        slots = parse_constant(&class->constants[index], bytes, arena);
        if (slots == 0)
            return false;
    }
    return true;
}

/* attributes = count { name length bytes }                            JVMS 4.7 */
static Bytes take_attributes(Bytes *bytes)
{
    Bytes table = *bytes;

    for (uint32_t count = bytes_u2(bytes); count > 0 && !bytes->is_overrun; count--) {
        bytes_u2(bytes);
        bytes_take(bytes, bytes_u4(bytes));
    }
    table.left -= bytes->left;
    return table;
}

/* members = count { access name descriptor attributes }               JVMS 4.5, 4.6 */
static ClassMembers parse_members(const ClassFile *class, Bytes *bytes, Arena *arena)
{
    const uint32_t count = bytes_u2(bytes);
    ClassMembers members = {arena_reserve(arena, count * sizeof(ClassMember)), 0};

    while (members.count < count && !bytes->is_overrun) {
        ClassMember *member = &members.items[members.count++];
        member->access = bytes_u2(bytes);
        member->name = class_text(class, bytes_u2(bytes));
        member->descriptor = class_text(class, bytes_u2(bytes));
        member->attributes = take_attributes(bytes);
        if (class_attribute(class, member->attributes, "Synthetic").at) /* as compilers before Java 5 say it */
            member->access |= ACC_SYNTHETIC;
    }
    return members;
}

static bool all_named(const ClassMembers *members)
{
    FOR_EACH (member, members) {
        if (!*member->name || !*member->descriptor)
            return false;
    }
    return true;
}

/* InnerClasses = count { inner outer name access }                    JVMS 4.7.6 */
static void parse_nesting(ClassFile *class)
{
    Bytes table = class_attribute(class, class->attributes, "InnerClasses");

    for (uint32_t count = bytes_u2(&table); count > 0 && !table.is_overrun; count--) {
        const char *inner = class_name_at(class, bytes_u2(&table));
        const bool is_member = bytes_u2(&table) != 0;
        bytes_u2(&table);
        const uint16_t access = bytes_u2(&table);
        if (strcmp(inner, class->name) == 0) {
            class->access = access | (class->access & ACC_SYNTHETIC);
            class->is_inner = is_member && !(access & (ACC_STATIC | ACC_INTERFACE));
        }
    }
}

/* BootstrapMethods = count { method count { argument } }              JVMS 4.7.23 */
static void parse_bootstraps(ClassFile *class, Arena *arena)
{
    Bytes table = class_attribute(class, class->attributes, "BootstrapMethods");

    class->bootstraps.count = bytes_u2(&table);
    class->bootstraps.items = ARENA_ARRAY(arena, Bytes, class->bootstraps.count);
    FOR_EACH (arguments, &class->bootstraps) {
        bytes_u2(&table);
        *arguments = bytes_take(&table, bytes_u2(&table) * sizeof(uint16_t));
    }
}

/* class = magic version constants access name superclass interfaces members members attributes       JVMS 4.1 */
const char *class_file_parse(ClassFile *class, Bytes bytes, Arena *arena)
{
    *class = (ClassFile){0};
    if (bytes_u4(&bytes) != class_file_magic)
        return "it is not a class file";
    bytes_u4(&bytes);
    if (!parse_constants(class, &bytes, arena) && !bytes.is_overrun)
        return "its constant pool is damaged";
    class->access = bytes_u2(&bytes);
    class->name = class_name_at(class, bytes_u2(&bytes));
    class->superclass = class_name_at(class, bytes_u2(&bytes));
    class->interfaces = bytes_take(&bytes, bytes_u2(&bytes) * sizeof(uint16_t));
    class->fields = parse_members(class, &bytes, arena);
    class->methods = parse_members(class, &bytes, arena);
    class->attributes = take_attributes(&bytes);
    if (bytes.is_overrun)
        return "it is cut short";
    if (!*class->name || !all_named(&class->fields) || !all_named(&class->methods))
        return "a name in it is damaged";
    parse_nesting(class);
    parse_bootstraps(class, arena);
    return NULL;
}

bool class_is_implied(const char *supertype)
{
    static const char *const implied[] = {"", "java/lang/Object", "java/lang/Enum", "java/lang/Record", NULL};
    return g_strv_contains(implied, supertype);
}
