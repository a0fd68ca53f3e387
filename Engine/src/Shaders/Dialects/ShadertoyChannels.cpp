#include "Shaders/Dialects/Shadertoy.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Source/Condition.h"

#include <unordered_map>

// A channel is a cube or a volume if it is looked up with three coordinates. Finding that out by compiling would cost
// up to 81 attempts, and would come before the cache; so this counts components on the tokens, in one pass.
namespace Facet::Glsl::Shadertoy {
namespace {

/// As much of a type as it takes to count components.
struct Shape {
    int Width = 0; ///< Of a vector, or of a matrix's column; zero for anything unknown.
    int Depth = 0; ///< How many subscripts leave the width as it is.
};

std::optional<Shape> FindBuiltInShape(std::string_view type) {
    if (IsOneOf(type, {"float", "int", "uint", "bool"}))
        return Shape{1};
    const int last = type.empty() ? 0 : type.back() - '0';
    const std::string_view stem = type.substr(0, type.size() - 1);
    if (last >= 2 && last <= 4 && IsOneOf(stem, {"vec", "ivec", "uvec", "bvec", "mat", "mat2x", "mat3x", "mat4x"}))
        return Shape{last, stem.starts_with('m') ? 1 : 0};
    return std::nullopt;
}

std::optional<TextureType> FindSamplerType(std::string_view sampler) {
    if (sampler == "sampler2D")
        return TextureType::Texture2D;
    if (sampler == "samplerCube")
        return TextureType::Cube;
    return sampler == "sampler3D" ? std::optional(TextureType::Texture3D) : std::nullopt;
}

bool IsLookup(std::string_view function) {
    return (function.starts_with("texture") && function != "textureSize") || function.starts_with("texelFetch");
}

bool Mentions(TokenSpan tokens, std::string_view part) {
    return std::ranges::any_of(tokens,
                               [&](const Token& token) { return ToLowerCase(token.Text).find(part) != part.npos; });
}

bool SpeaksOfKeys(TokenSpan tokens) {
    return Mentions(tokens, "key") && !Mentions(tokens, "chroma") && !Mentions(tokens, "keyframe");
}

/// If the place is `ivec2(column, row)` in one of the keyboard's three rows: the column, or zero for a variable.
std::optional<int> FindKeyCode(TokenSpan place) {
    if (Peek(place, 0) != "ivec2" || FindClosing(place, 1) + 1 != place.size())
        return std::nullopt;
    const std::vector<TokenSpan> parts = GetArguments(place, 0);
    const auto evaluate = [](TokenSpan part) {
        return std::ranges::any_of(part, &Token::IsWord) ? std::nullopt : EvaluateInteger(part);
    };
    const int row = parts.size() == 2 ? evaluate(parts[1]).value_or(-1) : -1;
    return row >= 0 && row < 3 ? std::optional(evaluate(parts[0]).value_or(0)) : std::nullopt;
}

/// A key's name; a code such as `ivec2(37, 0)`; or a place such as `vec2(37.5 / 256., .25)`.
bool LooksLikeKey(TokenSpan place) {
    if (const int code = FindKeyCode(place).value_or(0); code >= 32 && code <= 90)
        return true;
    const std::string_view row = Peek(place, place.size() - 2).Text;
    return SpeaksOfKeys(place) || (Mentions(place, "256") && IsOneOf(row, {".25", "0.25", ".75", "0.75"}));
}

/// Cubes are looked up by a direction, and volumes by a position.
bool LooksLikePosition(TokenSpan place) {
    if (Mentions(place, "refl") || Mentions(place, "refr") || Mentions(place, "dir") || Contains(place, "rd"))
        return false;
    return Contains(place, "/") || std::ranges::any_of(place, [](const Token& token) {
               return IsOneOf(token.Text, {"p", "q", "pos", "position", "uvw"});
           });
}

class Inference {
public:
    Inference(TokenSpan code, std::span<const DeclaredName> names) : m_Code(code) {
        for (const DeclaredName& name : names)
            m_Declared[&name.GetName()] = &name;
    }

    std::array<ChannelUse, ChannelCount> Run() {
        for (std::size_t i = 0; i < m_Code.size(); ++i) {
            const Token& token = m_Code[i];
            if (!token.IsWord())
                ReadSymbol(i);
            else if (const std::optional<std::uint32_t> channel = FindChannel(token.Text))
                ReadChannel(i, m_Channels[*channel]);
            else if (const auto declared = m_Declared.find(&token); declared != m_Declared.end())
                Declare(*declared->second);
        }
        std::array<ChannelUse, ChannelCount> uses;
        std::ranges::transform(m_Channels, uses.begin(), &Evidence::Conclude);
        return uses;
    }

private:
    struct Evidence {
        bool IsMentioned = false;
        std::optional<TextureType> Type;
        int Lookups = 0;
        int KeyLookups = 0;
        int RowLookups = 0;       ///< The others that stay in the keyboard's rows.
        bool CountsTo256 = false; ///< The side of the site's noise.

        ChannelUse Conclude() const {
            ChannelUse use{IsMentioned, Type.value_or(TextureType::Texture2D)};
            if (use.Type == TextureType::Texture2D && Lookups > 0 && KeyLookups + RowLookups == Lookups) {
                use.Likely = TextureSource::Keyboard;
                use.NamesKeys = KeyLookups > RowLookups;
            } else if (use.Type == TextureType::Texture3D || (use.Type == TextureType::Texture2D && CountsTo256)) {
                use.Likely = TextureSource::Noise;
            }
            return use;
        }
    };

    struct SamplerParameter {
        TextureType Type = TextureType::Texture2D;
        bool NamesKeys = false;
    };

    struct Bracket {
        std::size_t Place = 0;
        std::size_t Commas = 0;
        std::size_t Locals = 0; ///< How many there were before it.
    };

    void ReadSymbol(std::size_t i) {
        const Token& token = m_Code[i];
        if (token.Opens()) {
            m_Open.push_back({i, 0, m_Locals.size()});
        } else if (token.Closes() && m_Open.size() > 1) {
            // Parameters are declared before the body's brace, and end with it.
            if (token == "}")
                ForgetLocals(m_Open.size() == 2 ? 0 : m_Open.back().Locals);
            m_Open.pop_back();
        } else if (token == ",") {
            ++m_Open.back().Commas;
        }
    }

    void ForgetLocals(std::size_t kept) {
        for (; m_Locals.size() > kept; m_Locals.pop_back())
            m_Variables[m_Locals.back()].pop_back();
    }

    void Declare(const DeclaredName& declared) {
        const std::string_view name = declared.GetName().Text;
        Shape shape = FindBuiltInShape(declared.GetTypeName()).value_or(Shape());
        shape.Depth += declared.IsArray() ? 1 : 0;
        if (declared.Kind == NameKind::Function) {
            // Overloads that differ mostly return what they take, as built-in functions do.
            int& width = m_Functions.emplace(name, shape.Width).first->second;
            width = width == shape.Width ? width : 0;
            DeclareSamplers(declared);
        } else if (declared.Kind == NameKind::Member) {
            m_Members[name] = shape;
        } else {
            m_Variables[name].push_back(shape);
            if (declared.Kind == NameKind::Local || declared.Kind == NameKind::Parameter)
                m_Locals.push_back(name);
        }
    }

    void DeclareSamplers(const DeclaredName& function) {
        const std::vector<TokenSpan> parameters = SplitAtCommas(function.Parameters);
        const std::vector<std::string_view> types = GetParameterTypes(function);
        for (std::size_t place = 0; place < std::min(types.size(), parameters.size()); ++place)
            if (const std::optional<TextureType> type = FindSamplerType(types[place]))
                m_Parameters[{function.GetName().Text, place}] = {*type, SpeaksOfKeys(function.Declarator.first(1)) ||
                                                                             SpeaksOfKeys(parameters[place])};
    }

    void ReadChannel(std::size_t i, Evidence& channel) {
        channel.IsMentioned = true;
        const std::size_t open = m_Open.back().Place;
        const std::string_view callee = Peek(m_Code, open - 1).Text;
        if (const auto found = m_Parameters.find({callee, m_Open.back().Commas}); found != m_Parameters.end()) {
            channel.Type = found->second.Type;
            ++channel.Lookups;
            channel.KeyLookups += found->second.NamesKeys ? 1 : 0;
        } else if (const std::optional<TextureType> declared = FindSamplerType(Peek(m_Code, i - 1).Text)) {
            channel.Type = declared;
        } else if (IsLookup(callee) && i == open + 1) {
            ReadLookup(callee, GetArguments(m_Code, open - 1), channel);
        }
    }

    void ReadLookup(std::string_view function, const std::vector<TokenSpan>& arguments, Evidence& channel) const {
        const TokenSpan place = arguments.size() > 1 ? arguments[1] : TokenSpan();
        ++channel.Lookups;
        if (LooksLikeKey(place))
            ++channel.KeyLookups;
        else if (FindKeyCode(place))
            ++channel.RowLookups;
        channel.CountsTo256 |= Mentions(place, "256") || Contains(place, "255");
        const int width = channel.Type ? 0 : CountComponents(place);
        if (width == 2 || (width > 2 && function.find("Proj") != function.npos))
            channel.Type = TextureType::Texture2D;
        else if (function.starts_with("textureCube"))
            channel.Type = TextureType::Cube;
        else if (width == 3)
            channel.Type =
                function.starts_with("texel") || function.starts_with("texture3D") || LooksLikePosition(place)
                    ? TextureType::Texture3D
                    : TextureType::Cube;
    }

    /// Operators, and nearly all built-in functions, give the width of their widest operand.
    int CountComponents(TokenSpan expression) const {
        int widest = 0;
        for (std::size_t i = 0; i < expression.size(); ++i) {
            if (expression[i] == "?")
                widest = 0;
            else if (expression[i].IsWord() || expression[i] == "(")
                widest = std::max(widest, ReadSuffixes(expression, i, ReadOperand(expression, i)).Width);
            else if (expression[i].Kind == TokenKind::Number)
                widest = std::max(widest, 1);
        }
        return widest;
    }

    /// Leaves `i` at the operand's last token, as ReadSuffixes does.
    Shape ReadOperand(TokenSpan expression, std::size_t& i) const {
        const std::string_view name = expression[i].Text;
        if (name != "(" && Peek(expression, i + 1) != "(") {
            const auto found = m_Variables.find(name);
            return found != m_Variables.end() && !found->second.empty() ? found->second.back() : Shape();
        }
        const std::size_t open = name == "(" ? i : i + 1;
        const std::optional<Shape> constructed = FindBuiltInShape(name);
        i = FindClosing(expression, open);
        if (constructed)
            return *constructed;
        if (const auto found = m_Functions.find(name); found != m_Functions.end() && found->second != 0)
            return {found->second};
        if (IsOneOf(name, {"dot", "length", "distance", "determinant", "any", "all"}))
            return {1};
        return {IsLookup(name) ? 4 : CountComponents(expression.subspan(open + 1, i - open - 1))};
    }

    Shape ReadSuffixes(TokenSpan expression, std::size_t& i, Shape shape) const {
        for (;;) {
            if (Peek(expression, i + 1) == "[") {
                shape = shape.Depth > 0 ? Shape{shape.Width, shape.Depth - 1} : Shape{std::min(shape.Width, 1)};
                i = FindClosing(expression, i + 1);
            } else if (Peek(expression, i + 1) == ".") {
                i += 2;
                const std::string_view name = Peek(expression, i).Text;
                const auto member = shape.Width == 0 ? m_Members.find(name) : m_Members.end();
                shape = member != m_Members.end() ? member->second : Shape{static_cast<int>(name.size())};
            } else {
                return shape;
            }
        }
    }

    template <class Value>
    using ByName = std::unordered_map<std::string_view, Value>;

    TokenSpan m_Code;
    std::unordered_map<const Token*, const DeclaredName*> m_Declared;
    std::vector<Bracket> m_Open{Bracket()}; ///< The first stands for the file.
    ByName<std::vector<Shape>> m_Variables{{"iResolution", {{3}}}, {"iChannelResolution", {{3, 1}}}};
    std::vector<std::string_view> m_Locals;
    ByName<Shape> m_Members;
    ByName<int> m_Functions;
    std::map<std::pair<std::string_view, std::size_t>, SamplerParameter> m_Parameters; ///< By function and place.
    std::array<Evidence, ChannelCount> m_Channels;
};

} // namespace

std::array<ChannelUse, ChannelCount> InferChannels(TokenSpan code, std::span<const DeclaredName> names) {
    const auto isChannel = [](const Token& token) { return FindChannel(token.Text).has_value(); };
    return std::ranges::any_of(code, isChannel) ? Inference(code, names).Run() : std::array<ChannelUse, ChannelCount>();
}

} // namespace Facet::Glsl::Shadertoy
