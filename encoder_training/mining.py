"""Hard negatives: the schemas of other actions that lie nearest to a description."""

from collections.abc import Sequence

from sentence_transformers import SentenceTransformer

from encoder_training.batches import Place, PreparedDomain
from schema_forge.scoring.nearest import nearest
from schema_forge.scoring.rendering import description_text, schema_clauses

NEIGHBOURS = 15


def mine_lookalikes(
    domains: Sequence[PreparedDomain], model: SentenceTransformer
) -> dict[Place, list[Place]]:
    """For each action, the nearest others, in any domain. One with an equivalent schema is left out."""
    subjects = {
        (domain_at, action_at): subject
        for domain_at, domain in enumerate(domains)
        for action_at, subject in enumerate(domain.subjects)
    }
    places = list(subjects)
    pairs = [(domains[domain_at].tasks[0], subject.schema) for (domain_at, _), subject in subjects.items()]
    schemas = model.encode([", ".join(schema_clauses(*pair)) for pair in pairs], normalize_embeddings=True)
    texts = [description_text(task, schema.name) for task, schema in pairs]
    descriptions = model.encode(texts, normalize_embeddings=True)
    return {
        place: [places[other] for other in found if subjects[places[other]].key != subjects[place].key]
        for place, found in zip(places, nearest(schemas, descriptions, NEIGHBOURS), strict=True)
    }
