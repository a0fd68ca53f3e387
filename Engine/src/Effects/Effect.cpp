#include "Effects/EffectState.h"

#include <cstring>

namespace Facet {
namespace {

bool Takes(const Material& material, Name name, DataType type) {
    std::array<std::uint32_t, 16> largest{};
    return material.GetValue(name, type, largest.data());
}

bool DeclaresTexture(const EffectPass& pass, std::string_view name) {
    const std::string_view whole = name.ends_with(']') ? name.substr(0, name.rfind('[')) : name;
    return pass.Shader && std::ranges::count(pass.Shader->GetLayout().Textures, whole, &TextureInfo::Name) > 0;
}

} // namespace

Effect::Effect(Scope<State> state) : m_State(std::move(state)) {}
Effect::Effect(Effect&& other) noexcept = default;
Effect& Effect::operator=(Effect&& other) noexcept = default;
Effect::~Effect() = default;

Effect Effect::Open(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options) {
    return Effect(std::make_unique<State>(renderer, files, options, true));
}

Effect Effect::Load(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options) {
    Effect effect = Open(renderer, files, options);
    FACET_ASSERT(effect.GetErrors().empty() || !effect.m_State->WasRead,
                 "the effect '" + effect.m_State->Last->GetName() + "' failed to compile or link");
    return effect;
}

Effect Effect::Create(Renderer& renderer, const EffectStrings& strings, const EffectOptions& options) {
    Effect effect(std::make_unique<State>(renderer, strings, options, true));
    FACET_ASSERT(effect.GetErrors().empty(), "the effect '" + strings.Name + "' failed to compile or link");
    return effect;
}

Result<Effect> Effect::TryLoad(Renderer& renderer, const ShaderFiles& files, const EffectOptions& options) {
    auto state = std::make_unique<State>(renderer, files, options, false);
    return state->Errors.empty() ? Result<Effect>(Effect(std::move(state))) : Error{state->Errors};
}

Result<Effect> Effect::TryCreate(Renderer& renderer, const EffectStrings& strings, const EffectOptions& options) {
    auto state = std::make_unique<State>(renderer, strings, options, false);
    return state->Errors.empty() ? Result<Effect>(Effect(std::move(state))) : Error{state->Errors};
}

Effect::State& Effect::GetState() const {
    m_State->Sync();
    return *m_State;
}

void Effect::Draw(const EffectDraw& draw) {
    GetState().Run(draw, nullptr, false);
}

void Effect::Apply(const Ref<Texture>& source, const Ref<Framebuffer>& target) {
    GetState().Run({.Target = target}, source, true);
}

void Effect::Set(Name name, Color color) {
    glm::vec3 three;
    SetValues(name, GetValue(name, DataType::Float3, &three) ? DataType::Float3 : DataType::Float4, &color, 1);
}

// Where no pass takes what is given, the last one's material is left to say why.

void Effect::SetValues(Name name, DataType type, const void* values, std::size_t count) {
    State& state = GetState();
    bool isTaken = false;
    for (State::Stage& stage : state.Stages) {
        if (Takes(stage.Values, name, type)) {
            stage.Values.SetValues(name, type, values, count);
            isTaken = true;
        }
    }
    if (!isTaken && IsValid())
        return state.Stages.back().Values.SetValues(name, type, values, count);
    if (count == 0 || Describe(type).ComponentSize != sizeof(std::uint32_t))
        return;

    UniformValue& kept = TouchEntry(state.Uniforms, name.GetText());
    const std::size_t size = count * Describe(type).GetSize();
    // Elements after these keep what they were given before.
    kept.Words.resize(std::max(size / sizeof(std::uint32_t), kept.Type == type ? kept.Words.size() : 0));
    kept.Type = type;
    std::memcpy(kept.Words.data(), values, size);
}

void Effect::Set(Name name, Ref<Texture> texture, std::optional<Sampler> sampling) {
    State& state = GetState();
    const auto declares = [&](const EffectPass& pass) { return DeclaresTexture(pass, name.GetText()); };
    if (IsValid() && std::ranges::none_of(state.Passes, declares))
        return state.Stages.back().Values.Set(name, std::move(texture), sampling);
    State::GivenTexture& given = TouchEntry(state.Textures, name.GetText());
    given.Picture = std::move(texture);
    given.Sampling = sampling;
}

void Effect::Set(Name name, Ref<Buffer> buffer) {
    State& state = GetState();
    bool isTaken = false;
    for (std::size_t index = 0; index < state.Passes.size(); ++index) {
        const Ref<Shader>& shader = state.Passes[index].Shader;
        const bool takes =
            shader && std::ranges::count(shader->GetLayout().Blocks, name.GetText(), &BlockInfo::Name) > 0;
        if (takes || (!isTaken && index + 1 == state.Passes.size()))
            state.Stages[index].Values.Set(name, buffer);
        isTaken |= takes;
    }
    TouchEntry(state.Buffers, name.GetText()).Data = std::move(buffer);
}

void Effect::SetInput(std::uint32_t number, Ref<Texture> texture, std::optional<Sampler> sampling) {
    m_State->Inputs[number] = {{}, std::move(texture), sampling};
}

bool Effect::GetValue(Name name, DataType type, void* value) const {
    const std::vector<State::Stage>& stages = GetState().Stages;
    return std::any_of(stages.rbegin(), stages.rend(),
                       [&](const State::Stage& stage) { return stage.Values.GetValue(name, type, value); });
}

void Effect::ClearValues() {
    GetState().Uniforms.clear();
    m_State->MakeMaterials();
}

void Effect::SetFrameInputs(const std::optional<FrameInputs>& inputs) {
    m_State->Clock = inputs;
}

void Effect::SetKey(std::uint8_t code, bool down) {
    m_State->Keyboard.SetKey(code, down);
}

void Effect::Reset() {
    m_State->FrameCount = 0;
}

std::uint64_t Effect::GetFrameCount() const {
    return GetState().FrameCount;
}

std::span<const EffectPass> Effect::GetPasses() const {
    return GetState().Passes;
}

Ref<Texture> Effect::GetBuffer(std::string_view pass) const {
    const State& state = GetState();
    for (std::size_t index = 0; index + 1 < state.Passes.size(); ++index)
        if (state.Passes[index].Name == pass && state.Stages[index].Output.Current)
            return state.Stages[index].Output.Current->GetColor();
    return nullptr;
}

bool Effect::IsValid() const {
    return m_State->Last->IsValid();
}

const std::string& Effect::GetErrors() const {
    const std::string& errors = m_State->Last->GetErrors();
    return errors.empty() ? GetState().Errors : errors;
}

std::uint32_t Effect::GetRevision() const {
    return m_State->Last->GetRevision();
}

Result<> Effect::Reload() {
    const Result<> reloaded = m_State->Last->Reload();
    return !reloaded || GetErrors().empty() ? reloaded : Error{GetErrors()};
}

Result<> Effect::Reload(const EffectOptions& options) {
    m_State->SetOptions(options);
    return Reload();
}

} // namespace Facet
