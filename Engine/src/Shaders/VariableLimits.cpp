#include "Shaders/Limits.h"

#include "Shaders/Program/Instructions.h"
#include "Shaders/Program/TypeSizes.h"
#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Outline.h"

#include <unordered_map>

// SPIRV-Cross takes time for each scalar of a variable, and for each pair of variables in a function.
namespace Facet::Glsl::Limits {
namespace {

[[noreturn]] void FailForSize(std::string_view name, Origin where) {
    Fail(where, "'{}' is too large; the limit is {} numbers in a variable", name, VariableSize);
}

[[noreturn]] void FailForLocals(std::string_view function, Origin where) {
    Fail(where, "'{}' has too many variables and arguments; the limit is {}", function, Locals);
}

std::size_t Multiply(std::size_t size, std::size_t count) {
    return std::min(size * std::min(count, VariableSize + 1), VariableSize + 1);
}

/// Refuses what is plain to see, before glslang takes the time to compare arrays element by element.
class SizeChecker {
public:
    void Run(TokenSpan tokens) {
        const Token* structEnd = tokens.data();
        std::size_t* structSize = nullptr;
        for (const DeclaredName& name : FindNames(tokens)) {
            const Token& token = name.GetName();
            CountLocals(name);
            if (name.Kind == NameKind::Struct) {
                structEnd = &name.Value.back();
                structSize = &(m_Structs[token.Text] = 0);
            } else if (name.Kind == NameKind::Member) {
                if (&token < structEnd)
                    *structSize = Multiply(*structSize + Measure(name), 1);
            } else if (!name.Has("uniform") && !name.Has("buffer") && Measure(name) > VariableSize) {
                FailForSize(token.Text, token.Where);
            } else if (name.Has("const") && IsOneOf(name.GetTypeName(), {"int", "uint"}) && !name.IsArray()) {
                m_Constants[token.Text] = std::to_string(Evaluate(name.Value));
            }
        }
    }

private:
    void CountLocals(const DeclaredName& name) {
        if (name.Kind == NameKind::Function) {
            m_Function = &name.GetName();
            m_Locals = 0;
        } else if (name.Kind == NameKind::Local && m_Function && ++m_Locals > Locals) {
            FailForLocals(m_Function->Text, m_Function->Where);
        }
    }

    /// A vector or a matrix counts as one, so this may fall short.
    std::size_t Measure(const DeclaredName& name) const {
        const auto known = m_Structs.find(name.GetTypeName());
        std::size_t size = known == m_Structs.end() ? 1 : known->second;
        for (const TokenSpan sizes : {name.Type, name.Sizes}) {
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                if (sizes[i] != "[")
                    continue;
                const std::size_t close = FindClosing(sizes, i);
                size = Multiply(size, Evaluate(sizes.subspan(i + 1, close - i - 1)));
                i = close;
            }
        }
        return size;
    }

    /// One, unless it is a positive integer made of numbers and constants.
    std::size_t Evaluate(TokenSpan expression) const {
        Tokens resolved(expression.begin(), expression.end());
        for (Token& token : resolved) {
            if (const auto constant = m_Constants.find(token.Text); constant != m_Constants.end())
                token = {constant->second, token.Where, TokenKind::Number};
            else if (token.IsWord())
                return 1;
        }
        return std::max(EvaluateInteger(resolved).value_or(1), 1);
    }

    std::unordered_map<std::string_view, std::size_t> m_Structs;
    std::unordered_map<std::string_view, std::string> m_Constants;
    const Token* m_Function = nullptr;
    std::size_t m_Locals = 0;
};

} // namespace

void CheckVariables(TokenSpan tokens) {
    SizeChecker().Run(tokens);
}

void CheckVariables(std::span<const std::uint32_t> module, TokenSpan tokens, Origin stage) {
    TypeSizes sizes;
    std::unordered_map<std::uint32_t, std::string_view> names;
    std::string_view function;
    std::size_t locals = 0;
    std::size_t total = 0;
    const auto locate = [&](std::string_view name) {
        const auto token = std::ranges::find(tokens, name, &Token::Text);
        return token == tokens.end() ? stage : token->Where;
    };
    const auto add = [&](std::span<const std::uint32_t> variable) {
        const std::string_view name = names[variable[1]];
        if (sizes.Get(variable[0]) > VariableSize)
            FailForSize(name, locate(name));
        total += sizes.Get(variable[0]);
        if (total > VariablesSize)
            Fail(locate(name), "the variables are too large; the limit is {} numbers in a stage", VariablesSize);
        if (variable[2] == spv::StorageClassFunction && ++locals > Locals)
            FailForLocals(function, locate(function));
    };

    ForEachInstruction(module, [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        sizes.Note(opcode, operands);
        switch (opcode) {
        case spv::OpName: names[operands[0]] = reinterpret_cast<const char*>(&operands[1]); break;
        case spv::OpTypeStruct:
            // glslang works out offsets and strides in an int, at up to 16 bytes a number.
            if (constexpr std::uint64_t StructSize = 1 << 26; sizes.Get(operands[0]) > StructSize)
                Fail(locate(names[operands[0]]), "'{}' is too large; the limit is {} numbers in a struct or a block",
                     names[operands[0]], StructSize);
            break;
        case spv::OpFunction:
            function = names[operands[1]].substr(0, names[operands[1]].find('('));
            locals = 0;
            break;
        case spv::OpVariable:
            if (operands[2] != spv::StorageClassUniform && operands[2] != spv::StorageClassUniformConstant)
                add(operands);
            break;
        default: break;
        }
    });
}

} // namespace Facet::Glsl::Limits
