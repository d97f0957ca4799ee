declare module 'edmonds-blossom-fixed' {
  /** A maximum-weight matching, as the mate of each vertex, or -1. The list stops at the last vertex that has an edge. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
