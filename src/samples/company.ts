// vending_machine_co, an invented company that runs forty machines with two vans.

export const company = { id: 'vending_machine_co', name: 'Vending Machine Co' };

export const members = {
  orchestrator: { name: 'orchestrator' },
  route_planner: { name: 'route_planner' },
  fleet_tech: { name: 'fleet_tech' },
  stock_controller: { name: 'stock_controller' },
  field_realist: { name: 'field_realist' },
  account_manager: { name: 'account_manager' },
  pricing_analyst: { name: 'pricing_analyst' },
  contract_counsel: { name: 'contract_counsel' },
  market_scout: { name: 'market_scout' },
  demand_analyst: { name: 'demand_analyst' },
  install_lead: { name: 'install_lead' },
  site_surveyor: { name: 'site_surveyor' },
  parts_buyer: { name: 'parts_buyer' },
};

export const desks = {
  main: { name: 'General' },
  ops: { name: 'Operations desk' },
  commercial: { name: 'Commercial desk' },
  intel: { name: 'Signals desk' },
  installs: { name: 'Installs desk' },
};

export type AgentId = keyof typeof members;
export type DeskId = keyof typeof desks;

const desk = (
  id: DeskId,
  description: string,
  ...seats: AgentId[]
): { id: DeskId; name: string; description: string; members: AgentId[] } => ({
  id,
  name: desks[id].name,
  description,
  members: seats,
});

/** The desks as a host's `/desks` lists them. */
export const deskList = [
  desk('main', 'The line to the whole company.', 'orchestrator'),
  desk('ops', 'Routes, stock and repairs.', 'route_planner', 'fleet_tech', 'stock_controller', 'field_realist'),
  desk('commercial', 'Prices and site contracts.', 'account_manager', 'pricing_analyst', 'contract_counsel'),
  desk('intel', 'Demand and competitors.', 'market_scout', 'demand_analyst'),
  desk('installs', 'Surveys, parts and new machines.', 'install_lead', 'site_surveyor', 'parts_buyer'),
];
