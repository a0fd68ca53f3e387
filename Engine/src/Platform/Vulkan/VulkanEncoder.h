#pragma once

#include <Facet/Renderer/Packets.h>

// Packets to commands.
namespace Facet {

class VulkanContext;

void EncodePass(VulkanContext& context, const PassPacket& pass);
void EncodeDispatch(VulkanContext& context, const DispatchPacket& dispatch);

} // namespace Facet
