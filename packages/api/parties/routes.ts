import * as v from "valibot";
import { route } from "../route.ts";
import * as schemas from "./schemas.ts";

const reply = schemas.partySchema;

export const PARTY_ROUTES = {
  createParty: route("POST /api/parties", {
    summary: "Open a party",
    body: schemas.newPartySchema,
    reply,
    status: 201,
  }),
  joinParty: route("POST /api/parties/join", {
    summary: "Join a party by its code",
    body: schemas.partyCodeSchema,
    reply,
  }),
  party: route("GET /api/parties/{id}", {
    summary: "A party's members, scores and present game",
    token: "optional",
    reply,
  }),
  changeParty: route("PATCH /api/parties/{id}", {
    summary:
      "As the host, lock the door, make up names, readmit, hand over or end it; or take over",
    body: schemas.partyChangeSchema,
    reply,
  }),
  enterParty: route("POST /api/parties/{id}/join", {
    summary: "Join a party by its link, or return to it",
    reply,
  }),
  leaveParty: route("DELETE /api/parties/{id}/members/{playerId}", {
    summary: "Leave a party, or as its host remove a member",
    reply,
  }),
  startPartyGame: route("POST /api/parties/{id}/games", {
    summary: "As the host, start the next game or round",
    body: schemas.partyGameSchema,
    reply,
    status: 201,
  }),
  joinPartyGame: route("POST /api/parties/{id}/attempt", {
    summary: "Having come late, take up the deal that others are playing",
    reply,
  }),
  closePartyGame: route("POST /api/parties/{id}/close", {
    summary: "As the host, close the game for one player or for all",
    body: schemas.closeGameSchema,
    reply,
  }),
  myParties: route("GET /api/me/parties", {
    summary: "The caller's latest parties",
    reply: v.object({ parties: v.array(schemas.partySummarySchema) }),
  }),
};
