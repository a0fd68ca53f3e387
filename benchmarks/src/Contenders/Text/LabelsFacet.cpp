#include "Drivers/Facet2D.h"

namespace Bench {
namespace {

const FacetRegistration<LabelScene, Painter2D<true>> LabelsFacetRegistration;

} // namespace
} // namespace Bench
