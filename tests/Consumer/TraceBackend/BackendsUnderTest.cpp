#include "Conformance/BackendsUnderTest.h"

#include "TraceBackend.h"

std::vector<Facet::Backend> Facet::Testing::GetBackendsUnderTest() {
    return {TraceBackend([](const std::string&) {})};
}
