#pragma once

#include <Facet/Assets/Import/ModelLoader.h>

#include <gmock/gmock.h>

#include <cmath>
#include <string>

namespace Facet::Testing {

/// Writes a glTF file piece by piece. Its JSON is given with single quotes, which become double ones.
class GltfFile {
public:
    /// Returns the place of the bytes in the buffer.
    std::size_t AddBytes(ByteView bytes) {
        const std::size_t offset = Buffer.size();
        Buffer.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        Buffer.resize((Buffer.size() + 3) / 4 * 4);
        return offset;
    }

    // These return the new object's index, as text.
    std::string AddView(const std::string& fields) { return Add(m_Views, fields); }
    std::string AddAccessor(const std::string& fields) { return Add(m_Accessors, fields); }

    std::string AddView(ByteView bytes, const std::string& more) {
        return AddView("'buffer':0,'byteOffset':" + std::to_string(AddBytes(bytes)) +
                       ",'byteLength':" + std::to_string(bytes.size()) + more);
    }

    template <class T = float>
    std::string AddAccessor(const std::string& type, const std::vector<T>& numbers, const std::string& more = "") {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : static_cast<std::size_t>(type[3] - '0');
        const int component = std::is_floating_point_v<T> ? 5126
                              : sizeof(T) == 4            ? 5125
                                                          : 5118 + 2 * int{sizeof(T)} + (std::is_signed_v<T> ? 0 : 1);
        return AddAccessor("'bufferView':" + AddView(numbers, "") + ",'componentType':" + std::to_string(component) +
                           ",'type':'" + type + "','count':" + std::to_string(numbers.size() / width) + more);
    }

    std::string AddTriangle() { return AddAccessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    /// `rest` has the file's other members. `buffer` goes after the first buffer's length.
    std::string ToJson(const std::string& rest, const std::string& buffer = "") const {
        std::string json = "{'asset':{'version':'2.0'},'buffers':[{'byteLength':" + std::to_string(Buffer.size()) +
                           buffer + "}],'bufferViews':[" + Join(m_Views) + "],'accessors':[" + Join(m_Accessors) +
                           "]," + rest + "}";
        std::ranges::replace(json, '\'', '"');
        return json;
    }

    std::string ToGlb(const std::string& rest, const std::string& buffer = "") const {
        std::string json = ToJson(rest, buffer);
        json.resize((json.size() + 3) / 4 * 4, ' ');
        return "glTF" + Word(2) + Word(28 + json.size() + Buffer.size()) + Word(json.size()) + "JSON" + json +
               Word(Buffer.size()) + std::string("BIN\0", 4) + Buffer;
    }

    Result<Model> TryLoad(const std::string& rest, const ModelOptions& options = {}) const {
        return TryDecodeModel(ToGlb(rest), "the file.glb", options);
    }

    /// The members of a file that shows one primitive with these fields.
    static std::string Showing(const std::string& primitive) {
        return "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{" + primitive + "}]}]";
    }

    MeshData LoadPrimitive(const std::string& fields, const std::string& more = "") const {
        const Result<Model> model = TryLoad(Showing(fields) + more);
        EXPECT_TRUE(model) << model.GetError().Message;
        return model ? model->Meshes.at(0).Parts.at(0).Data : MeshData{};
    }

    std::string Buffer;

private:
    static std::string Add(std::vector<std::string>& list, const std::string& fields) {
        list.push_back("{" + fields + "}");
        return std::to_string(list.size() - 1);
    }

    static std::string Join(const std::vector<std::string>& list) {
        std::string text;
        for (const std::string& element : list)
            text += (text.empty() ? "" : ",") + element;
        return text;
    }

    static std::string Word(std::size_t number) {
        const auto word = static_cast<std::uint32_t>(number);
        return {reinterpret_cast<const char*>(&word), sizeof word};
    }

    std::vector<std::string> m_Views;
    std::vector<std::string> m_Accessors;
};

/// The floats that a vector, a matrix or a list of them is made of.
inline std::vector<float> Floats(ByteView bytes) {
    const auto* first = reinterpret_cast<const float*>(bytes.data());
    return {first, first + bytes.size() / sizeof(float)};
}

inline auto AreNear(const std::vector<float>& expected, float tolerance = 1e-5f) {
    return testing::Pointwise(testing::FloatNear(tolerance), expected);
}

/// A TGA picture of one red pixel above one blue.
inline std::string MakePicture() {
    return {"\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\x20\0\0\xFF\xFF\0\0", 24};
}

} // namespace Facet::Testing
