#pragma once

#include "Assets/Import/ModelFormat.h"

// The rows of the loader's table for mesh files.
namespace Facet {

bool IsObj(std::string_view bytes);
Result<Model> LoadObj(ModelFile& file);
Result<PolygonMesh> LoadObjPolygons(ModelFile& file);

bool IsPly(std::string_view bytes);
Result<Model> LoadPly(ModelFile& file);
Result<PolygonMesh> LoadPlyPolygons(ModelFile& file);

bool IsStl(std::string_view bytes);
Result<Model> LoadStl(ModelFile& file);
Result<PolygonMesh> LoadStlPolygons(ModelFile& file);

bool IsFbx(std::string_view bytes);
Result<Model> LoadFbx(ModelFile& file);
Result<PolygonMesh> LoadFbxPolygons(ModelFile& file);

} // namespace Facet
