#include "Shaders/Source/Outline.h"

#include "Shaders/Limits.h"

namespace Facet::Glsl {
namespace {

/// The tokens from `first` up to `last`, as far as there are any.
TokenSpan Slice(TokenSpan tokens, std::size_t first, std::size_t last) {
    last = std::min(last, tokens.size());
    first = std::min(first, last);
    return tokens.subspan(first, last - first);
}

std::size_t SkipQualifiers(TokenSpan tokens, std::size_t i) {
    while (IsQualifier(Peek(tokens, i)))
        i = 1 + (tokens[i] == "layout" ? FindClosing(tokens, i + 1) : i);
    return i;
}

std::size_t SkipSizes(TokenSpan tokens, std::size_t i) {
    while (Peek(tokens, i) == "[")
        i = FindClosing(tokens, i) + 1;
    return i;
}

/// Each `Read` function takes the place at which its subject starts, and returns the place after it.
class Scanner {
public:
    std::vector<DeclaredName> Run(TokenSpan code) {
        ReadScope(code, NameKind::Global);
        return std::move(m_Names);
    }

private:
    void ReadScope(TokenSpan tokens, NameKind kind) {
        if (++m_Depth > Limits::Nesting + 1)
            Fail(Peek(tokens, 0).Where, "brackets are nested too deeply; the limit is {}", Limits::Nesting);
        for (std::size_t i = 0; i < tokens.size();)
            i = ReadStatement(tokens, i, kind);
        --m_Depth;
    }

    std::size_t ReadBrackets(TokenSpan tokens, std::size_t open, NameKind kind) {
        const std::size_t close = FindClosing(tokens, open);
        ReadScope(Slice(tokens, open + 1, close), kind);
        return close + 1;
    }

    std::size_t ReadStatement(TokenSpan tokens, std::size_t start, NameKind kind) {
        std::size_t i = SkipQualifiers(tokens, start);
        DeclaredName name{kind, Slice(tokens, start, i), {}, {}};
        const Token& type = Peek(tokens, i);
        if (!type.IsWord() || IsOneOf(type.Text, {"return", "else", "do", "case", "precision"}))
            return ReadOther(tokens, i);

        if (type == "struct") {
            name.Type = Slice(tokens, i + 1, i + (Peek(tokens, i + 1).IsWord() ? 2 : 1));
            i = ReadStruct(tokens, i + 1 + name.Type.size(), name.Type);
        } else if (Peek(tokens, i + 1) == "{") {
            const bool hasInstance = Peek(tokens, FindClosing(tokens, i + 1) + 1).IsWord();
            name.Type = tokens.subspan(i, 1);
            i = ReadBlock(tokens, i + 1, hasInstance ? NameKind::Member : kind, name.Qualifiers);
        } else {
            name.Type = Slice(tokens, i, SkipSizes(tokens, i + 1));
            if (!Peek(tokens, i + name.Type.size()).IsWord())
                return ReadOther(tokens, i);
            i += name.Type.size();
        }
        return Peek(tokens, i).IsWord() && Peek(tokens, i + 1) == "(" ? ReadFunction(tokens, i, name)
                                                                      : ReadDeclarators(tokens, i, name);
    }

    std::size_t ReadStruct(TokenSpan tokens, std::size_t open, TokenSpan name) {
        if (Peek(tokens, open) != "{")
            return open;
        const TokenSpan body = Slice(tokens, open, FindClosing(tokens, open) + 1);
        if (!name.empty())
            m_Names.push_back({NameKind::Struct, {}, {}, {name.data(), body.size() + 1}, {}, body});
        return ReadBrackets(tokens, open, NameKind::Member);
    }

    /// The members have the block's qualifiers.
    std::size_t ReadBlock(TokenSpan tokens, std::size_t open, NameKind kind, TokenSpan qualifiers) {
        const std::size_t first = m_Names.size();
        const std::size_t end = ReadBrackets(tokens, open, kind);
        for (DeclaredName& member : std::span(m_Names).subspan(first))
            member.Qualifiers = qualifiers;
        return end;
    }

    std::size_t ReadDeclarators(TokenSpan tokens, std::size_t i, DeclaredName name) {
        while (Peek(tokens, i).IsWord()) {
            const std::size_t start = i;
            const std::size_t sizesEnd = i = SkipSizes(tokens, i + 1);
            if (Peek(tokens, i) == "=")
                while (i < tokens.size() && tokens[i] != "," && tokens[i] != ";")
                    i = FindClosing(tokens, i) + 1;
            name.Declarator = Slice(tokens, start, i);
            name.Sizes = Slice(tokens, start + 1, sizesEnd);
            name.Value = Slice(tokens, sizesEnd + 1, i);
            m_Names.push_back(name);
            if (Peek(tokens, i) != ",")
                break;
            ++i;
        }
        return i;
    }

    std::size_t ReadFunction(TokenSpan tokens, std::size_t start, DeclaredName name) {
        const std::size_t close = FindClosing(tokens, start + 1);
        const std::size_t end = 1 + (Peek(tokens, close + 1) == "{" ? FindClosing(tokens, close + 1) : close);
        name.Kind = NameKind::Function;
        name.Declarator = Slice(tokens, start, end);
        name.Parameters = Slice(tokens, start + 2, close);
        name.Value = Slice(tokens, close + 1, end);
        m_Names.push_back(name);
        for (const TokenSpan parameter : SplitAtCommas(name.Parameters))
            ReadScope(parameter, NameKind::Parameter);
        if (!name.Value.empty())
            ReadBrackets(name.Value, 0, NameKind::Local);
        return end;
    }

    /// Reads up to the next place at which a declaration could start.
    std::size_t ReadOther(TokenSpan tokens, std::size_t i) {
        for (; i < tokens.size(); i = FindClosing(tokens, i) + 1) {
            if (tokens[i] == ";" || tokens[i] == ":")
                return i + 1;
            if (tokens[i] == "{")
                return ReadBrackets(tokens, i, NameKind::Local);
            if (tokens[i] == "(" && Peek(tokens, i - 1) == "for")
                ReadBrackets(tokens, i, NameKind::Local);
        }
        return i;
    }

    std::vector<DeclaredName> m_Names;
    std::size_t m_Depth = 0;
};

/// Takes the first of `prefixes` that `word` starts with off it.
bool Take(std::string_view& word, std::initializer_list<std::string_view> prefixes) {
    const auto found = std::ranges::find_if(prefixes, [&](auto prefix) { return word.starts_with(prefix); });
    word.remove_prefix(found == prefixes.end() ? 0 : found->size());
    return found != prefixes.end();
}

} // namespace

std::vector<DeclaredName> FindNames(TokenSpan code) {
    return Scanner().Run(code);
}

const DeclaredName* FindName(std::span<const DeclaredName> names, NameKind kind, std::string_view name) {
    const auto found = std::ranges::find_if(
        names, [&](const DeclaredName& each) { return each.Kind == kind && each.GetName() == name; });
    return found == names.end() ? nullptr : &*found;
}

std::vector<std::string_view> GetParameterTypes(const DeclaredName& function) {
    std::vector<std::string_view> types;
    for (const TokenSpan parameter : SplitAtCommas(function.Parameters))
        if (const Token& type = Peek(parameter, SkipQualifiers(parameter, 0)); type != "void")
            types.push_back(type.Text);
    return types;
}

std::vector<TokenSpan> GetArguments(TokenSpan code, std::size_t index) {
    return SplitAtCommas(Slice(code, index + 2, FindClosing(code, index + 1)));
}

bool IsQualifier(const Token& token) {
    return token.IsWord() &&
           IsOneOf(token.Text, {"layout",    "uniform",   "in",       "out",           "inout",    "const",   "buffer",
                                "shared",    "flat",      "smooth",   "noperspective", "centroid", "sample",  "precise",
                                "invariant", "coherent",  "volatile", "restrict",      "lowp",     "mediump", "highp",
                                "readonly",  "writeonly", "varying",  "attribute"});
}

bool IsBasicType(std::string_view word) {
    if (Take(word, {"vec", "ivec", "uvec", "bvec", "dvec"}))
        return IsOneOf(word, {"2", "3", "4"});
    if (Take(word, {"mat", "dmat"}))
        return Take(word, {"2", "3", "4"}) && IsOneOf(word, {"", "x2", "x3", "x4"});
    return IsOneOf(word, {"float", "int", "uint", "bool", "double"});
}

bool IsTextureType(std::string_view word) {
    return Take(word, {"sampler", "isampler", "usampler", "image", "iimage", "uimage"}) &&
           Take(word, {"1D", "2DRect", "2DMS", "2D", "3D", "Cube", "Buffer"}) &&
           IsOneOf(word, {"", "Array", "Shadow", "ArrayShadow"});
}

} // namespace Facet::Glsl
