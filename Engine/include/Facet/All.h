#pragma once

// Facet.h, with 2D, 3D, effects, particles and meshes. It takes longer to compile, but adds nothing to what is linked.

#include <Facet/App/BrowserKeys.h>
#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Effects/EffectChain.h>
#include <Facet/Effects/Particles/Particles.h>
#include <Facet/Facet.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Geometry/Normals.h>
#include <Facet/Geometry/Optimize.h>
#include <Facet/Geometry/Topology.h>
#include <Facet/Geometry/Triangulate.h>
#include <Facet/Renderer/MeshUpload.h>
#include <Facet/Renderer2D/Renderer2D.h>
#include <Facet/Renderer2D/SpriteBatch.h>
#include <Facet/Renderer2D/TileMap.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <glm/ext/matrix_transform.hpp>
