#include "Shaders/Limits.h"

#include "Shaders/Program/Instructions.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace Facet::Glsl::Limits {
namespace {

bool IsBranch(const Token& token) {
    return IsOneOf(token.Text, {"if", "for", "while", "case", "?", "&&", "||"});
}

/// Commas and the signs of numbers are left out, for the sake of tables of constants.
bool IsOperator(TokenSpan tokens, std::size_t index) {
    const Token& token = tokens[index];
    if (token.Kind != TokenKind::Symbol || token == "," || token == "(" || token.Closes())
        return false;
    return Peek(tokens, index + 1).Kind != TokenKind::Number || !IsOneOf(Peek(tokens, index - 1).Text, {",", "(", "{"});
}

void CheckCode(TokenSpan tokens) {
    std::string open;
    std::size_t branches = 0;
    std::size_t operators = 0;
    std::size_t values = 0;
    std::size_t functions = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.Opens())
            open += token.Text;
        else if (token.Closes() && !open.empty())
            open.pop_back();
        if (open.size() > Nesting)
            Fail(token.Where, "brackets are nested too deeply; the limit is {}", Nesting);

        if (open == "{" && token == "{" && Peek(tokens, i - 1) == ")" && ++functions > Functions)
            Fail(token.Where, "there are too many functions; the limit is {}", Functions);

        if (open.empty() && (token == "}" || token == ";"))
            branches = 0;
        else if (IsBranch(token) && ++branches > Branches)
            Fail(token.Where, "this function has too many branches and loops; the limit is {}", Branches);

        if (token == ";")
            operators = values = 0;
        else if (token == "," && ++values >= Values)
            Fail(token.Where, "this list is too long; the limit is {} values", Values);
        else if (token != "{" && IsOperator(tokens, i) && ++operators > Operators)
            Fail(token.Where, "this expression is too long; the limit is {} operators", Operators);
    }
}

/// A few lines of structs, each holding the one before twice, describe billions of members.
void CheckStructs(TokenSpan tokens) {
    struct Extent {
        std::size_t Members = 1;
        std::size_t Depth = 0;
    };
    std::unordered_map<std::string_view, Extent> structs;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i] != "struct" || Peek(tokens, i + 2) != "{")
            continue;
        const Token& name = tokens[i + 1];
        const std::size_t end = FindClosing(tokens, i + 2);
        Extent whole;
        Extent member;
        for (i += 3; i < end; ++i) {
            if (const auto found = structs.find(tokens[i].Text); found != structs.end())
                member = found->second;
            if (tokens[i] == "," || tokens[i] == ";")
                whole = {whole.Members + member.Members, std::max(whole.Depth, member.Depth + 1)};
            if (tokens[i] == ";")
                member = {};
        }
        if (whole.Members > Members || whole.Depth > Nesting)
            Fail(name.Where, "struct '{}' is too large; the limit is {} members, nested {} deep", name.Text, Members,
                 Nesting);
        structs[name.Text] = whole;
    }
}

/// glslang compares each new constant with all before it.
void CheckConstants(TokenSpan tokens) {
    std::unordered_set<std::size_t> constants;
    std::size_t list = 0; // A hash of the tokens since the last opening bracket; zero once they are not all constant.
    for (const Token& token : tokens) {
        const std::size_t hash = token.IsWord() ? 0 : std::hash<std::string_view>()(token.Text);
        if (token.Kind == TokenKind::Number || (token.Closes() && list != 0))
            constants.insert(token.Closes() ? list : hash);
        list = token.Opens() ? 1 : token.IsWord() || token.Closes() || list == 0 ? 0 : list * 31 + hash;
        if (constants.size() > Constants)
            Fail(token.Where, "there are too many different constants; the limit is {}", Constants);
    }
}

struct Function {
    std::size_t Size = 0;
    std::vector<std::uint32_t> Calls; ///< Those that Size does not count yet.
};

std::size_t Inline(std::unordered_map<std::uint32_t, Function>& functions, std::uint32_t id) {
    Function& function = functions.at(id);
    for (const std::uint32_t callee : std::exchange(function.Calls, {}))
        function.Size = std::min(function.Size + Inline(functions, callee), Instructions + 1);
    return function.Size;
}

} // namespace

void CheckInlinedSize(std::span<const std::uint32_t> module, Origin where) {
    std::unordered_map<std::uint32_t, Function> functions;
    std::uint32_t entryPoint = 0;
    Function* current = nullptr;
    ForEachInstruction(module, [&](spv::Op opcode, std::span<const std::uint32_t> operands) {
        if (opcode == spv::OpEntryPoint)
            entryPoint = operands[1];
        else if (opcode == spv::OpFunction)
            current = &functions[operands[1]];
        else if (current && opcode == spv::OpFunctionCall)
            current->Calls.push_back(operands[2]);
        else if (current)
            ++current->Size;
    });
    if (Inline(functions, entryPoint) > Instructions)
        Fail(where, "the stage is too long once its calls are inlined; the limit is {} instructions", Instructions);
}

void Check(TokenSpan tokens) {
    CheckCode(tokens);
    CheckStructs(tokens);
    CheckConstants(tokens);
    CheckVariables(tokens);
}

} // namespace Facet::Glsl::Limits
