import { ROOMS } from "../ui/rooms";
import { mount, Shell } from "../ui/shell";

mount(
  <Shell>
    <h1>Vivarium</h1>
    <ul>
      {ROOMS.map(({ name, path }) => (
        <li key={name}>
          <a href={path}>{name}</a>
        </li>
      ))}
    </ul>
  </Shell>,
);
