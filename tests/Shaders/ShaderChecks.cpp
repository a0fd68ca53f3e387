#include "Shaders/ShaderChecks.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <spirv-tools/libspirv.hpp>

#include <deque>

namespace Facet::Testing {

ShaderOptions Uncached() {
    return {.CacheFolder = std::filesystem::path()};
}

std::string WithFragment(std::string_view lines) {
    return std::string("#type vertex\nvoid main() { gl_Position = vec4(0); }\n#type fragment\nout vec4 o_Color;\n")
        .append(lines);
}

std::string Join(const std::vector<std::string>& lines, std::string_view lineEnd) {
    std::string text;
    for (const std::string& line : lines)
        text.append(text.empty() ? "" : lineEnd).append(line);
    return text;
}

ShaderBuild Build(const std::string& text, const ShaderOptions& options) {
    return CompileShader(ShaderStrings{.Text = text}, options);
}

void ExpectValid(const CompiledShader& shader) {
    static const bool started = glslang::InitializeProcess();
    ASSERT_TRUE(started);
    spvtools::SpirvTools validator(SPV_ENV_VULKAN_1_1);
    validator.SetMessageConsumer([](auto, auto, auto, const char* message) { ADD_FAILURE() << message; });

    constexpr std::array Languages{EShLangVertex, EShLangGeometry, EShLangFragment, EShLangCompute};
    std::deque<glslang::TShader> stages;
    glslang::TProgram program;
    for (const CompiledStage& stage : shader.Stages) {
        EXPECT_TRUE(validator.Validate(stage.SpirV));
        EXPECT_THAT(stage.Glsl, testing::StartsWith("#version 450\n"));
        EXPECT_THAT(stage.Glsl, testing::Not(testing::HasSubstr("SPIRV_CROSS")));

        const char* const text = stage.Glsl.c_str();
        glslang::TShader& parsed = stages.emplace_back(Languages[static_cast<std::size_t>(stage.Stage)]);
        parsed.setStrings(&text, 1);
        ASSERT_TRUE(parsed.parse(GetDefaultResources(), 450, false, EShMsgDefault)) << parsed.getInfoLog() << text;
        program.addShader(&parsed);
    }
    EXPECT_TRUE(program.link(EShMsgDefault)) << program.getInfoLog();
}

CompiledShader CompileValid(const std::string& text, const ShaderOptions& options) {
    const ShaderBuild build = Build(text, options);
    if (!build.Compiled)
        throw std::runtime_error(build.GetError().Message);
    ExpectValid(*build.Compiled);
    return *build.Compiled;
}

void ExpectError(const ShaderBuild& build, int line, const std::string& words) {
    SCOPED_TRACE("Expecting: " + words);
    EXPECT_FALSE(build.Compiled);
    ASSERT_EQ(build.Diagnostics.size(), 1U) << build.GetError().Message;
    EXPECT_TRUE(build.Diagnostics[0].IsError);
    EXPECT_EQ(build.Diagnostics[0].Line, line) << build.GetError().Message;
    EXPECT_THAT(build.Diagnostics[0].Message, testing::HasSubstr(words));
}

std::string Disassemble(const CompiledStage& stage) {
    std::string text;
    EXPECT_TRUE(spvtools::SpirvTools(SPV_ENV_VULKAN_1_1).Disassemble(stage.SpirV, &text));
    return text;
}

} // namespace Facet::Testing
