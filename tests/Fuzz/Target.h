#pragma once

#include <Facet/Core/ByteView.h>
#include <Facet/Core/Files.h>

#include <map>
#include <string>
#include <vector>

namespace Facet::Testing {

/// Bytes to load, and what a game would call them.
struct FuzzInput {
    /// What follows this line is no part of the file, but of every file that it names: an include or a buffer, say.
    static constexpr std::string_view NeighbourMark = "--- neighbour ---\n";

    std::string Name;
    std::string Bytes;

    std::string_view GetFile() const;
    /// Gives the file for its name, and the neighbour for any other. It refers to this input.
    FileReader GetReader() const;
};

/// A loader under test. Its samples are the files in Fuzz/Samples/NAME, and what once broke it is in
/// Fuzz/Findings/NAME.
struct FuzzTarget {
    std::string Name;
    /// Gives the refusal, or else a hash of what was loaded. It expects all that must hold for any input.
    Result<std::uint64_t> (*Decode)(const FuzzInput& input);
    /// Gives the error of loading a file from the disk.
    Error (*Load)(const std::filesystem::path& path);
    std::size_t MaxBytes;
    /// Stand in for the folder of samples, if they are too large to keep.
    std::vector<std::filesystem::path> InstalledSamples{};

    std::vector<FuzzInput> ReadSamples() const;
    std::vector<FuzzInput> ReadFindings() const;
};

/// Adds a target to GetFuzzTargets before `main`, so that a component's targets come and go with its folder.
struct FuzzRegistration {
    explicit FuzzRegistration(FuzzTarget target);
};

const std::map<std::string, FuzzTarget>& GetFuzzTargets();

/// Folds bytes into a hash.
void Digest(std::uint64_t& hash, ByteView bytes);

} // namespace Facet::Testing
