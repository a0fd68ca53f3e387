#pragma once

#include "Shaders/Dialects/Dialects.h"

#include <pugixml.hpp>

namespace Facet::Glsl::Jitter {

/// An XML file whose parts know their lines.
class Xml {
public:
    /// Fails if the file is broken.
    Xml(std::uint32_t file, Reading& reading);

    pugi::xml_node GetRoot() const { return m_Document.document_element(); }
    std::uint32_t GetFile() const { return m_File; }

    /// The line on which the attribute starts, or the node if it has no such attribute.
    Origin Locate(pugi::xml_node node, const char* attribute = "") const;

    /// The value of an attribute that must be there.
    std::string Require(pugi::xml_node node, const char* attribute) const;

    /// Warns of each child element that is none of these.
    void ExpectOnly(pugi::xml_node parent, std::initializer_list<std::string_view> tags) const;

    void Warn(Origin where, std::string text) const;

    /// The code inside an element, each line where it is in the file: its CDATA sections, or else its text, or else
    /// the comment that has a `main`.
    std::string GetCode(pugi::xml_node element) const;

private:
    Origin LocateOffset(std::ptrdiff_t offset) const;

    std::uint32_t m_File;
    Reading& m_Reading;
    pugi::xml_document m_Document;
    std::vector<std::ptrdiff_t> m_LineStarts{0};
};

/// The parts of a value between spaces and commas.
std::vector<std::string_view> SplitWords(std::string_view value);

} // namespace Facet::Glsl::Jitter
