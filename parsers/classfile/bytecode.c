#include "parsers/classfile/bytecode.h"

enum {
    HANDLER_RANGE_BYTES = 6,
    HANDLER_BYTES = 8,
    SWITCH_WORD_BYTES = 4,
};

/* The bytes of operands after each opcode, twenty opcodes to a row; `*` where it varies. */
static const char operand_lengths[] = "00000000000000001212"
                                      "21111100000000000000"
                                      "00000000000000111110"
                                      "00000000000000000000"
                                      "00000000000000000000"
                                      "00000000000000000000"
                                      "00000000000020000000"
                                      "00000000000002222222"
                                      "2222222221**00000022"
                                      "2222244212002200*322"
                                      "44";

typedef struct {
    Bytes instructions, handlers, line_numbers;
} CodeAttribute;

/* Code = max_stack max_locals length instructions count handlers attributes       JVMS 4.7.3 */
static CodeAttribute parse_code(const ClassFile *class, const ClassMember *method)
{
    Bytes bytes = class_attribute(class, method->attributes, "Code");
    CodeAttribute code = {0};

    if (!bytes.at)
        return code;
    bytes_u4(&bytes);
    code.instructions = bytes_take(&bytes, bytes_u4(&bytes));
    code.handlers = bytes_take(&bytes, (size_t)bytes_u2(&bytes) * HANDLER_BYTES);
    code.line_numbers = class_attribute(class, bytes, "LineNumberTable");
    bytes_u2(&code.line_numbers);
    return code;
}

LineRange bytecode_lines(const ClassFile *class, const ClassMember *method)
{
    LineRange range = {0};

    for (Bytes table = parse_code(class, method).line_numbers; table.left > 0;) {
        bytes_u2(&table);
        const uint32_t line = bytes_u2(&table);
        range.first = range.first ? MIN(range.first, line) : line;
        range.last = MAX(range.last, line);
    }
    return range;
}

/* The line that starts at each offset, or 0. The table need not be in order.      JVMS 4.7.12 */
static uint16_t *lines_by_offset(const CodeAttribute *code)
{
    uint16_t *lines = g_new0(uint16_t, code->instructions.left + 1);

    for (Bytes table = code->line_numbers; table.left > 0;) {
        const size_t offset = bytes_u2(&table);
        lines[MIN(offset, code->instructions.left)] = bytes_u2(&table);
    }
    return lines;
}

/* A switch is padded to a multiple of four from the start of the code. */
static void skip_switch(Bytes *bytes, uint8_t opcode, size_t offset)
{
    bytes_take(bytes, (SWITCH_WORD_BYTES - 1 - offset % SWITCH_WORD_BYTES) + SWITCH_WORD_BYTES);
    const uint32_t first = bytes_u4(bytes);
    const size_t words = opcode == OP_TABLESWITCH ? (size_t)(bytes_u4(bytes) - first) + 1 : (size_t)first * 2;
    bytes_take(bytes, words * SWITCH_WORD_BYTES);
}

/* Passes the operands, and returns the constant that they start with. */
static uint16_t read_operands(Bytes *bytes, uint8_t opcode, size_t offset)
{
    if (opcode >= sizeof operand_lengths - 1) {
        bytes_take(bytes, SIZE_MAX);
    } else if (opcode == OP_WIDE) {
        bytes_take(bytes, bytes_u1(bytes) == OP_IINC ? 4 : 2);
    } else if (opcode == OP_TABLESWITCH || opcode == OP_LOOKUPSWITCH) {
        skip_switch(bytes, opcode, offset);
    } else {
        Bytes operands = bytes_take(bytes, (size_t)(operand_lengths[opcode] - '0'));
        return opcode == OP_LDC ? bytes_u1(&operands) : bytes_u2(&operands);
    }
    return 0;
}

Bytecode bytecode_decode(const ClassFile *class, const ClassMember *method)
{
    CodeAttribute attribute = parse_code(class, method);
    g_autofree uint16_t *lines = lines_by_offset(&attribute);
    Bytes bytes = attribute.instructions;
    Bytecode code = {0};

    for (uint32_t line = 0; bytes.left > 0;) {
        const size_t offset = attribute.instructions.left - bytes.left;
        const uint8_t opcode = bytes_u1(&bytes);
        const uint16_t constant = read_operands(&bytes, opcode, offset);
        line = lines[offset] ? lines[offset] : line;
        if (!bytes.is_overrun)
            VECTOR_PUSH(&code.instructions, (Instruction){opcode, lines[offset] != 0, constant, line});
    }
    while (attribute.handlers.left > 0) {
        bytes_take(&attribute.handlers, HANDLER_RANGE_BYTES);
        VECTOR_PUSH(&code.caught, bytes_u2(&attribute.handlers));
    }
    code.is_damaged = bytes.is_overrun || attribute.handlers.is_overrun;
    return code;
}

void bytecode_release(Bytecode *code)
{
    VECTOR_FREE(&code->instructions);
    VECTOR_FREE(&code->caught);
}
