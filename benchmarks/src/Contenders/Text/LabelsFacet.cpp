#include "Drivers/Facet2D.h"

namespace Bench {
namespace {

const FacetRegistration<LabelScene, Painter2D<true>> Registration;

} // namespace
} // namespace Bench
